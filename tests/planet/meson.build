# The rules.
yard = declare_dependency(link_with: static_library('yard', 'yard.c', dependencies: rigs), dependencies: rigs)

# The AI.

# The network.

if have_client
  # The sighting.

  # The land.
  outlook_needs = [planet_scene, app, rigs]
  outlook = declare_dependency(sources: 'outlook.c', dependencies: outlook_needs)
  executable('land_picture', 'land_picture.c', dependencies: outlook)

  # The things.

  # The controls.
endif
