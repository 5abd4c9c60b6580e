app_needs = [arena_screen, cli, core, render, saved, ui]
app = declare_dependency(
  link_with: static_library(
    'app',
    'app.c',
    'chart.c',
    'frame_times.c',
    'games.c',
    'lookup.c',
    'match.c',
    'menu.c',
    'offers.c',
    'offline.c',
    'options.c',
    'result.c',
    'scenarios.c',
    'scoreboard.c',
    'visit.c',
    'waiting.c',
    'window.c',
    dependencies: app_needs,
  ),
  dependencies: app_needs,
)
