lines = declare_dependency(
  link_with: static_library(
    'lines',
    'commands.c',
    'lines.c',
    'requests.c',
    'scribe.c',
    'terms.c',
    dependencies: games,
  ),
  dependencies: games,
)
