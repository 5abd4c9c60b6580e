test_programs += {
  'toolkit': {'sources': files('desk.c', 'devices.c', 'toolkit.c'), 'dependencies': [ui]},
  'arena_controls': {'sources': files('arena_controls.c'), 'dependencies': [arena_screen, hosted]},
  'app': {'sources': files('app.c', 'desk.c'), 'dependencies': [app]},
}
