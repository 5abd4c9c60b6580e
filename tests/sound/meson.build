test_programs += {
  'sound': {
    'sources': files(
      '../cannae/no_scene.c',
      '../dreams/no_scene.c',
      '../tour/shutter.c',
      '../unit/client/desk.c',
      'booth.c',
      'games.c',
      'mix.c',
      'score.c',
    ),
    'dependencies': [app, offscreen, rigs],
  },
}
