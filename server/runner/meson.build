runner_needs = [archive]
runner = declare_dependency(
  link_with: static_library(
    'runner',
    'blame.c',
    'endings.c',
    'keeping.c',
    'runner.c',
    'seats.c',
    dependencies: runner_needs,
  ),
  dependencies: runner_needs,
)
