test_programs += {
  'operating_log': {'sources': files('log.c'), 'dependencies': [ops]},
  'operating_reload': {'sources': files('reload.c', '../ops/scratch.c'), 'dependencies': [ops, math]},
  'operating_policy': {'sources': files('policy.c'), 'dependencies': [rigs]},
}
