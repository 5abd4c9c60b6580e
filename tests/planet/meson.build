# The rules.
yard = declare_dependency(link_with: static_library('yard', 'yard.c', dependencies: rigs), dependencies: rigs)
foreach name : ['sphere', 'estate', 'combat', 'horizon', 'limits']
  test_programs += {'planet_' + name: {'sources': files(name + '.c'), 'dependencies': [yard]}}
endforeach

# The AI.
test_programs += {'planet_ai': {'sources': files('ai.c', '../unit/proto/sample.c'), 'dependencies': [yard]}}
test_programs += {'planet_balance': {'sources': files('balance.c'), 'dependencies': [yard]}}

# The network.
bench_tools = files('../../server/tools/sim_record.c', '../../server/tools/tick_times.c')
executable('bench_planet', '../bench/planet.c', bench_tools, dependencies: yard)
test_programs += {'planet_lobby': {'sources': files('lobby.c'), 'dependencies': [rigs]}}

if have_client
  # The sighting.
  test_programs += {
    'planet_online': {
      'sources': files('online.c', 'rewind.c', 'sighting.c', 'uplink.c'),
      'dependencies': [planet_sighting, yard],
    },
  }

  # The land.
  outlook_needs = [planet_scene, offscreen, hosted]
  outlook = declare_dependency(sources: 'outlook.c', dependencies: outlook_needs)
  executable('land_picture', 'land_picture.c', dependencies: outlook)
  test_programs += {'planet_scenery': {'sources': files('scenery.c'), 'dependencies': [outlook]}}
  test_programs += {'planet_landmarks': {'sources': files('landmarks.c'), 'dependencies': [planet_scene, hosted]}}

  # The things.
  showroom_needs = [planet_scene, offscreen, rigs]
  showroom = declare_dependency(link_with: static_library('showroom', 'showroom.c', dependencies: showroom_needs), dependencies: showroom_needs)
  executable('planet_exhibit', 'exhibit.c', dependencies: showroom)
  test_programs += {'planet_things': {'sources': files('things.c', 'things_studio.c'), 'dependencies': [showroom]}}

  # The controls.
  cockpit_sources = files('../unit/client/desk.c', 'cockpit.c', 'controls.c')
  test_programs += {'planet_controls': {'sources': cockpit_sources, 'dependencies': [planet_screen, planet_scene, rigs]}}
endif
