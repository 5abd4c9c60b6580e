arena_rules_files = custom_target(
  input: files(
    'arena/rules/abilities.yaml',
    'arena/rules/battle.yaml',
    'arena/rules/effects.yaml',
    'arena/rules/figures.yaml',
    'arena/rules/items.yaml',
    'arena/rules/levels.yaml',
    'arena/rules/quests.yaml',
    'arena/rules/scenarios.yaml',
    'arena/rules/skills.yaml',
    'arena/rules/skins.yaml',
    'arena/rules/squads.yaml',
    'arena/rules/terrains.yaml',
    'arena/rules/units.yaml',
    'arena/rules/upgrades.yaml',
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
    'arena/estate.c',
    'arena/invasion.c',
    'arena/loot.c',
    'arena/mages.c',
    'arena/territory.c',
    arena_rules_files,
    dependencies: hosted_needs,
  ),
  dependencies: hosted_needs,
)
