test_programs += {
  'link': {'sources': files('rig.c', 'test_link.c'), 'dependencies': [link]},
}
