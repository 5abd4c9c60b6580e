cli_needs = [proto, popt]
cli = declare_dependency(
  link_with: static_library('cli', 'cli.c', 'folders.c', dependencies: cli_needs),
  dependencies: cli_needs,
)
