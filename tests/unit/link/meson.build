link_rig = declare_dependency(
  link_with: static_library('link_rig', 'rig.c', 'tap.c', dependencies: [link, cmocka]),
  dependencies: link,
)
test_programs += {
  'link': {'sources': files('test_link.c'), 'dependencies': [link_rig]},
  'link_traps': {'sources': files('test_traps.c'), 'dependencies': [link_rig]},
  'link_floods': {'sources': files('test_floods.c'), 'dependencies': [link_rig]},
  'link_trust': {'sources': files('test_trust.c'), 'dependencies': [link_rig]},
  'link_query': {'sources': files('test_query.c'), 'dependencies': [link_rig]},
  'link_url': {'sources': files('test_url.c'), 'dependencies': [link_rig]},
  'link_keys': {'sources': files('test_keys.c'), 'dependencies': [link]},
}
executable('bench_link', 'bench.c', dependencies: [link_rig, cmocka])
