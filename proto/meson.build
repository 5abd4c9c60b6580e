jansson = dependency('jansson', include_type: 'system')
proto_needs = [
  top,
  jansson,
  dependency('msgpack', 'msgpack-c', include_type: 'system'),
  dependency('yaml-0.1', include_type: 'system'),
]
proto_sources = files(
  'bytes.c',
  'error.c',
  'field.c',
  'file.c',
  'json.c',
  'lobby_messages.c',
  'match_messages.c',
  'memory.c',
  'messages.c',
  'names.c',
  'pack.c',
  'reference.c',
  'refusal.c',
  'text.c',
  'unpack.c',
  'value.c',
  'yaml_load.c',
  'yaml_origins.c',
  'yaml_read.c',
  'yaml_write.c',
)
proto = declare_dependency(
  # Without this folder on the include path, <yaml.h> is libyaml's and not ours.
  link_with: static_library(
    'proto',
    proto_sources,
    dependencies: proto_needs,
    implicit_include_directories: false,
  ),
  dependencies: proto_needs,
)
