proto_needs = [top]
proto = declare_dependency(
  link_with: static_library('proto', 'error.c', 'memory.c', dependencies: proto_needs),
  dependencies: proto_needs,
)
