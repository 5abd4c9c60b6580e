lobby_needs = [match, store, ops]
lobby = declare_dependency(
  link_with: static_library(
    'lobby',
    'connections.c',
    'lobby.c',
    'members.c',
    'parties.c',
    'queue.c',
    dependencies: lobby_needs,
  ),
  dependencies: lobby_needs,
)
