app_needs = [cli, core, hall, match_screen, render, saved, ui]
app = declare_dependency(
  link_with: static_library(
    'app',
    'app.c',
    'chart.c',
    'frame_times.c',
    'lookup.c',
    'menu.c',
    'offers.c',
    'offline.c',
    'options.c',
    'result.c',
    'scenarios.c',
    'visit.c',
    'waiting.c',
    'window.c',
    dependencies: app_needs,
  ),
  dependencies: app_needs,
)
