hall_needs = [chat, client_games, cli, saved]
hall = declare_dependency(
  link_with: static_library(
    'hall',
    'hall.c',
    'player_menu.c',
    dependencies: hall_needs,
  ),
  dependencies: hall_needs,
)
