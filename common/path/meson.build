path = declare_dependency(
  link_with: static_library('path', 'hex_path.c', dependencies: math),
  dependencies: math,
)
