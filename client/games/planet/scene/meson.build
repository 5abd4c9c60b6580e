subdir('things')
planet_scene = declare_dependency(
  link_with: static_library(
    'planet_scene',
    'scene.c',
    'vantage.c',
    planet_things_sources,
    dependencies: planet_sighting,
  ),
  dependencies: planet_sighting,
)
