match_needs = [hosted, post, libuv, dependency('threads')]
match = declare_dependency(
  link_with: static_library(
    'match',
    'journal.c',
    'match.c',
    'runner.c',
    'saving.c',
    'viewer.c',
    'workers.c',
    dependencies: match_needs,
  ),
  dependencies: match_needs,
)
