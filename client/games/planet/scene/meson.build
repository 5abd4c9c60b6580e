subdir('things')
planet_scene = declare_dependency(
  link_with: static_library(
    'planet_scene',
    'carving.c',
    'crust.c',
    'firmament.c',
    'landmarks.c',
    'lettering.c',
    'litter.c',
    'scene.c',
    'vantage.c',
    'zones.c',
    planet_things_sources,
    dependencies: planet_sighting,
  ),
  dependencies: planet_sighting,
)
