systemd = dependency('libsystemd', include_type: 'system', required: get_option('systemd'))
ops_needs = [
  cli,
  link,
  store,
  libuv,
  systemd,
  dependency('libmicrohttpd', include_type: 'system'),
  dependency('threads'),
]
ops_sources = files(
  'admin.c',
  'admin_answers.c',
  'admin_commands.c',
  'admin_json.c',
  'admin_notes.c',
  'data_folder.c',
  'data_swap.c',
  'descriptors.c',
  'http.c',
  'log.c',
  'metrics.c',
  'notifier.c',
  'proxy_watch.c',
  'reload.c',
  'settings.c',
  'settings_checks.c',
  'settings_print.c',
  'settings_table.c',
  'status.c',
)
ops = declare_dependency(
  link_with: static_library(
    'ops',
    ops_sources,
    c_args: systemd.found() ? ['-DMUSTER_SYSTEMD'] : [],
    dependencies: ops_needs,
  ),
  dependencies: ops_needs,
)
