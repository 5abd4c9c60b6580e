rigs_needs = [lobby, bot, cmocka]
rigs = declare_dependency(
  link_with: static_library('rigs', 'company.c', 'rulebook.c', 'sendable.c', 'skirmish.c', 'town.c', dependencies: rigs_needs),
  dependencies: rigs_needs,
)

foreach name : ['battle', 'combat', 'stances', 'estate', 'content', 'career', 'board', 'fog', 'lockstep', 'bad_link', 'lobby', 'campaign', 'rude', 'rooms', 'chat', 'records', 'loopholes', 'recovery']
  test_programs += {'match_' + name: {'sources': files(name + '.c'), 'dependencies': [rigs]}}
endforeach

weather = declare_dependency(link_with: static_library('weather', 'weather.c', dependencies: rigs), dependencies: rigs)
foreach name : ['storm', 'storm_crashes', 'storm_values']
  test_programs += {'match_' + name: {'sources': files(name + '.c'), 'dependencies': [weather]}}
endforeach

foreach name : ['squads', 'missions', 'lint', 'mods']
  test_programs += {
    'match_' + name: {'sources': files(name + '.c', 'mod.c', '../unit/ops/scratch.c'), 'dependencies': [rigs]},
  }
endforeach

executable('bench_join', files('../bench/join.c'), dependencies: [core, record, libuv])
