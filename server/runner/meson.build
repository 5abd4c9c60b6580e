runner_needs = [archive]
runner = declare_dependency(
  link_with: static_library('runner', 'runner.c', dependencies: runner_needs),
  dependencies: runner_needs,
)
