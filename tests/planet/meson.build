# The rules.
yard = declare_dependency(link_with: static_library('yard', 'yard.c', dependencies: rigs), dependencies: rigs)

# The AI.

# The network.

if have_client
  # The sighting.

  # The land.

  # The things.

  # The controls.
endif
