server_programs = {}
subdir('sim')
subdir('games')
subdir('store')
subdir('ops')
subdir('backup')
subdir('match')
subdir('archive')
subdir('runner')
subdir('lobby')

server_programs += {
  'musterd': {
    'sources': files('musterd.c', 'service.c', 'service_admin.c'),
    'dependencies': [lobby, backup],
  },
  'musterctl': {
    'sources': files(
      'tools/ctl_act.c',
      'tools/ctl_print.c',
      'tools/ctl_request.c',
      'tools/musterctl.c',
    ),
    'dependencies': [backup],
  },
  'muster-sim': {
    'sources': files(
      'tools/muster_sim.c',
      'tools/sim_balance.c',
      'tools/sim_record.c',
      'tools/sim_run.c',
      'tools/sim_serve.c',
      'tools/sim_verify.c',
    ),
    'dependencies': [match, lines],
  },
}
