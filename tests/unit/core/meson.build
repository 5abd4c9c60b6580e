test_programs += {
  'geometry': {'sources': files('geometry.c'), 'dependencies': [path, libm]},
  'frames': {'sources': files('frames.c'), 'dependencies': [view, math]},
}
