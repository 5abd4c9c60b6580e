subdir('history')

# The scene is linked in by the table of games, so that tests can put another in its place.
cannae_screen = declare_dependency(
  link_with: static_library(
    'cannae_screen',
    'banners.c',
    'camera.c',
    'choosing.c',
    'controls.c',
    'cues.c',
    'field.c',
    'forecast.c',
    'hand.c',
    'layout.c',
    'news.c',
    'order_bar.c',
    'orders.c',
    'papers.c',
    'playout.c',
    'proposal.c',
    'screen.c',
    'sheet.c',
    'standing.c',
    'vantage.c',
    'words.c',
    cannae_history_sources,
    dependencies: hud,
  ),
  dependencies: hud,
)
