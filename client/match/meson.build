match_screen_needs = [chat, client_games, hall, hud]
match_screen = declare_dependency(
  link_with: static_library(
    'match_screen',
    'deck.c',
    'dialogs.c',
    'network.c',
    'pausing.c',
    'roster.c',
    'scoreboard.c',
    'screen.c',
    'watch.c',
    dependencies: match_screen_needs,
  ),
  dependencies: match_screen_needs,
)
