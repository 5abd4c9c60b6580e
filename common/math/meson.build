math_needs = [top, xxhash]
math = declare_dependency(
  link_with: static_library(
    'math',
    'boxes.c',
    'fixed.c',
    'grid.c',
    'hex.c',
    'oblong.c',
    'random.c',
    'sphere.c',
    'xyz.c',
    dependencies: math_needs,
  ),
  dependencies: math_needs,
)
