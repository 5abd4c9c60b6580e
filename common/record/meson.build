record_needs = [games, xxhash, zstd]
record = declare_dependency(
  link_with: static_library(
    'record',
    'chunk.c',
    'frames.c',
    'head.c',
    'painter.c',
    'playing.c',
    'record.c',
    'translate.c',
    dependencies: record_needs,
  ),
  dependencies: record_needs,
)
