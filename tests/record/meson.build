studio_needs = [archive, link_rig, cmocka]
studio = declare_dependency(
  link_with: static_library(
    'studio',
    'audience.c',
    'studio.c',
    '../match/mod.c',
    '../match/rulebook.c',
    '../unit/ops/scratch.c',
    dependencies: studio_needs,
  ),
  dependencies: studio_needs,
)

foreach name : ['playing', 'damage', 'releases', 'keeping', 'feeds']
  test_programs += {'record_' + name: {'sources': files(name + '.c'), 'dependencies': [studio]}}
endforeach
counted = declare_dependency(link_args: '-Wl,--wrap=memory_zeroed,--wrap=memory_resized')
test_programs += {'record_steady': {'sources': files('steady.c'), 'dependencies': [studio, counted]}}
executable('bench_replay', '../bench/replay.c', dependencies: studio)
