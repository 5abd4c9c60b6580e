foreach name : ['cli', 'settings', 'sockets']
  test_programs += {
    'ops_' + name: {'sources': files(name + '.c', 'scratch.c'), 'dependencies': [ops]},
  }
endforeach
foreach name : ['accounts', 'lists', 'store']
  test_programs += {
    'ops_' + name: {
      'sources': files(name + '.c', 'scratch.c', 'store_rig.c'),
      'dependencies': [ops, math],
    },
  }
endforeach
test_programs += {'ops_rating': {'sources': files('rating.c'), 'dependencies': [store, math]}}
executable('bench_store', '../../bench/store.c', 'scratch.c', dependencies: [ops, math, cmocka])
