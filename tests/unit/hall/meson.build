porch = declare_dependency(
  sources: files('../client/desk.c', '../ops/scratch.c', 'crowd.c', 'porch.c'),
  link_args: ['-Wl,--wrap=session_send', '-Wl,--wrap=session_ask'],
  dependencies: [hall],
)
foreach name : ['pages', 'replays', 'room']
  test_programs += {'hall_' + name: {'sources': files(name + '.c'), 'dependencies': [porch]}}
endforeach
