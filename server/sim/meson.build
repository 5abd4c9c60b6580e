sim = declare_dependency(
  link_with: static_library(
    'sim',
    'abilities.c',
    'chains.c',
    'effects.c',
    'entities.c',
    'health.c',
    'heroes.c',
    'orders.c',
    'results.c',
    'think.c',
    'world.c',
    dependencies: games,
  ),
  dependencies: games,
)
