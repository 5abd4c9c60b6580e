arena_rules_files = custom_target(
  input: files(
    'arena/rules/abilities.yaml',
    'arena/rules/battle.yaml',
    'arena/rules/effects.yaml',
    'arena/rules/figures.yaml',
    'arena/rules/levels.yaml',
    'arena/rules/skills.yaml',
    'arena/rules/terrains.yaml',
    'arena/rules/units.yaml',
  ),
  output: 'arena_rules_files.c',
  command: embed,
)

hosted_needs = [sim, cli]
hosted = declare_dependency(
  link_with: static_library(
    'hosted',
    'rulebook.c',
    'arena/battle.c',
    'arena/board.c',
    'arena/commands.c',
    'arena/mages.c',
    'arena/territory.c',
    arena_rules_files,
    dependencies: hosted_needs,
  ),
  dependencies: hosted_needs,
)
