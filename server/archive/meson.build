archive_needs = [match, record, ops]
archive = declare_dependency(
  link_with: static_library(
    'archive',
    'archive.c',
    'disk.c',
    'excerpt.c',
    'feeds.c',
    'reel.c',
    'renaming.c',
    'retention.c',
    dependencies: archive_needs,
  ),
  dependencies: archive_needs,
)
