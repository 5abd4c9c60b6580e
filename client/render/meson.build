render_needs = [proto, math, rules, libm, graphics]
render_files = custom_target(
  input: files(
    'backdrop.yaml',
    'shaders/figure.glsl',
    'shaders/frame.glsl',
    'shaders/ground.glsl',
    'shaders/light.glsl',
    'shaders/smooth.glsl',
    'shaders/sprite.glsl',
  ),
  output: 'render_files.c',
  command: embed,
)
render = declare_dependency(
  link_with: static_library(
    'render',
    'backdrop.c',
    'batch.c',
    'board.c',
    'camera.c',
    'files.c',
    'frame.c',
    'grain.c',
    'list.c',
    'mesh.c',
    'model.c',
    'motes.c',
    'programs.c',
    'renderer.c',
    'shapes.c',
    'target.c',
    'team.c',
    render_files,
    dependencies: render_needs,
  ),
  dependencies: render_needs,
)
