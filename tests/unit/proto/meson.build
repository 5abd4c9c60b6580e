foreach name : ['json', 'pack', 'text', 'yaml']
  test_programs += {
    'proto_' + name: {'sources': files(name + '.c', 'sample.c'), 'dependencies': [proto, math]},
  }
endforeach
