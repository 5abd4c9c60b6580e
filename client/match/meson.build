match_screen_needs = [chat, client_games, hall]
match_screen = declare_dependency(
  link_with: static_library(
    'match_screen',
    'scoreboard.c',
    'screen.c',
    dependencies: match_screen_needs,
  ),
  dependencies: match_screen_needs,
)
