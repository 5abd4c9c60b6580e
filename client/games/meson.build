saved_needs = [proto, cli, link]
saved = declare_dependency(
  link_with: static_library('saved', 'saved.c', dependencies: saved_needs),
  dependencies: saved_needs,
)

earshot = declare_dependency(
  link_with: static_library('earshot', 'earshot.c', dependencies: [core, ui]),
  dependencies: [core, ui],
)
