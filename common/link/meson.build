link_needs = [
  proto,
  math,
  dependency('libenet', include_type: 'system'),
  dependency('openssl', version: '>=3.0', include_type: 'system'),
]
link_sources = files(
  'a2s.c',
  'address.c',
  'crypto.c',
  'door.c',
  'gate.c',
  'handshake.c',
  'host.c',
  'identity.c',
  'lan.c',
  'outbox.c',
  'peer.c',
  'pins.c',
  'private_file.c',
  'probe.c',
  'relay.c',
  'screen.c',
  'seal.c',
  'url.c',
)
link = declare_dependency(
  link_with: static_library('link', link_sources, dependencies: link_needs),
  dependencies: link_needs,
)
