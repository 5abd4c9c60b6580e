archive_needs = [match, record, ops]
archive = declare_dependency(
  link_with: static_library('archive', 'archive.c', dependencies: archive_needs),
  dependencies: archive_needs,
)
