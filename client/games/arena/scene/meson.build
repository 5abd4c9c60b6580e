arena_scene_needs = [render, games]
arena_scene = declare_dependency(
  link_with: static_library(
    'arena_scene',
    'bursts.c',
    'land.c',
    'marks.c',
    'puppets.c',
    'rig.c',
    'scene.c',
    'set.c',
    'spells.c',
    dependencies: arena_scene_needs,
  ),
  dependencies: arena_scene_needs,
)
