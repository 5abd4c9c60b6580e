planet_sighting = declare_dependency(
  link_with: static_library('planet_sighting', 'sighting.c', dependencies: [core, render]),
  dependencies: [core, render],
)
subdir('scene')

# The scene is linked in by the table of games, so that tests can put another in its place.
planet_screen = declare_dependency(
  link_with: static_library(
    'planet_screen',
    'compass.c',
    'controls.c',
    'cues.c',
    'counter.c',
    'eyes.c',
    'hints.c',
    'labels.c',
    'layout.c',
    'news.c',
    'screen.c',
    'shop.c',
    'standing.c',
    'words.c',
    dependencies: [hud, saved, planet_sighting],
  ),
  dependencies: [hud, saved, planet_sighting],
)
