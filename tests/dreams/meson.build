# The rules.
cot = declare_dependency(link_with: static_library('cot', 'cot.c', dependencies: rigs), dependencies: rigs)
foreach name : ['powers', 'nightmares', 'story', 'steering', 'prediction', 'limits']
  test_programs += {'dreams_' + name: {'sources': files(name + '.c'), 'dependencies': [cot]}}
endforeach
executable('bench_dreams', '../bench/dreams.c', '../../server/tools/tick_times.c', dependencies: cot)

# The levels and the AI.
test_programs += {'dreams_levels': {'sources': files('levels.c'), 'dependencies': [cot]}}
test_programs += {'dreams_courses': {'sources': files('courses.c'), 'dependencies': [cot]}}

# The lobby.
test_programs += {'dreams_lobby': {'sources': files('lobby.c'), 'dependencies': [rigs]}}

if have_client
  # The scene.
  easel_needs = [dreams_scene, offscreen, rigs]
  easel = declare_dependency(link_with: static_library('easel', 'easel.c', dependencies: easel_needs), dependencies: easel_needs)
  executable('dream_picture', 'picture.c', dependencies: easel)
  test_programs += {'dreams_scene': {'sources': files('scene.c'), 'dependencies': [easel, cot]}}

  # The controls.
  test_programs += {
    'dreams_controls': {
      'sources': files('../unit/client/desk.c', 'controls.c', 'couch.c', 'no_scene.c'),
      'dependencies': [dreams_screen, rigs],
    },
  }
endif
