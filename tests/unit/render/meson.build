test_programs += {
  'camera': {'sources': files('camera.c'), 'dependencies': [arena_scene]},
  'mesh': {'sources': files('mesh.c'), 'dependencies': [render]},
  'arena_scene': {'sources': files('arena_scene.c'), 'dependencies': [arena_scene]},
}
