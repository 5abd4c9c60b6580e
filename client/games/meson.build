saved_needs = [proto, cli, link]
saved = declare_dependency(
  link_with: static_library('saved', 'saved.c', dependencies: saved_needs),
  dependencies: saved_needs,
)
