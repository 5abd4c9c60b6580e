# The rules.
yard = declare_dependency(link_with: static_library('yard', 'yard.c', dependencies: rigs), dependencies: rigs)

# The AI.

# The network.

if have_client
  # The sighting.

  # The land.
  outlook_sources = files('outlook.c', '../../client/app/window.c')
  outlook = declare_dependency(sources: outlook_sources, dependencies: [planet_scene, ui, hosted])
  executable('land_picture', 'land_picture.c', dependencies: outlook)

  # The things.

  # The controls.
endif
