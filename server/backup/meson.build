backup_sources = files('backup.c', 'daily.c', 'restore.c', 'rotation.c', 'snapshot.c')
backup = declare_dependency(
  link_with: static_library('backup', backup_sources, dependencies: ops),
  dependencies: ops,
)
