arena_scene_needs = [render, games]
arena_scene = declare_dependency(
  link_with: static_library(
    'arena_scene',
    'bursts.c',
    'impacts.c',
    'land.c',
    'looks.c',
    'loot.c',
    'marks.c',
    'missiles.c',
    'pieces.c',
    'puppets.c',
    'rig.c',
    'scene.c',
    'set.c',
    'spells.c',
    'states.c',
    'strokes.c',
    dependencies: arena_scene_needs,
  ),
  dependencies: arena_scene_needs,
)
