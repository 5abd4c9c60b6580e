record_needs = [games, zstd]
record = declare_dependency(
  link_with: static_library('record', 'record.c', dependencies: record_needs),
  dependencies: record_needs,
)
