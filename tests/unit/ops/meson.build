foreach name : ['cli', 'settings', 'sockets', 'store']
  test_programs += {
    'ops_' + name: {'sources': files(name + '.c', 'scratch.c'), 'dependencies': [ops]},
  }
endforeach
