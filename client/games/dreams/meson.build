dreams_vision = declare_dependency(
  link_with: static_library('dreams_vision', 'flights.c', 'vision.c', dependencies: [core, render]),
  dependencies: [core, render],
)
subdir('scene')

# The scene is linked in by the table of games, so that tests can put another in its place.
dreams_screen = declare_dependency(
  link_with: static_library(
    'dreams_screen',
    'awakening.c',
    'chase.c',
    'controls.c',
    'cues.c',
    'dials.c',
    'door.c',
    'errands.c',
    'keys.c',
    'labels.c',
    'layout.c',
    'minimap.c',
    'news.c',
    'papers.c',
    'pictures.c',
    'powers.c',
    'saves.c',
    'screen.c',
    'sheet.c',
    'sights.c',
    'standing.c',
    'tale.c',
    'words.c',
    dependencies: [hud, saved, dreams_vision],
  ),
  dependencies: [hud, saved, dreams_vision],
)
