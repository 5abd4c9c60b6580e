# All that musterctl needs, so that it links no database and no HTTP server.
admin_client_needs = [cli]
admin_client = declare_dependency(
  link_with: static_library(
    'admin_client',
    files('admin_commands.c', 'data_folder.c', 'data_swap.c'),
    dependencies: admin_client_needs,
  ),
  dependencies: admin_client_needs,
)

ops_needs = [
  admin_client,
  link,
  store,
  libuv,
  dependency('libmicrohttpd', include_type: 'system'),
]
ops_sources = files('admin.c', 'admin_answers.c', 'admin_json.c', 'http.c', 'log.c', 'settings.c', 'settings_checks.c', 'settings_print.c', 'settings_table.c', 'status.c')
ops = declare_dependency(
  link_with: static_library('ops', ops_sources, dependencies: ops_needs),
  dependencies: ops_needs,
)

server_programs += {
  'musterctl': {
    'sources': files('../tools/ctl_print.c', '../tools/ctl_request.c', '../tools/musterctl.c'),
    'dependencies': [admin_client],
  },
}
