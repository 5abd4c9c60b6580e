# Every build of the tests compiles the targets, so that they are linted. Only clang links them.
targets_needs = [rigs, link_rig, service, yard]
# A sighting draws nothing, but has the client's vectors.
vectors = dependency('cglm', required: get_option('fuzz'), include_type: 'system')
sighted = vectors.found() ? ['sighting.c', '../../client/games/planet/sighting.c'] : []
targets = static_library(
  'targets',
  'admin.c',
  'cove.c',
  'datagrams.c',
  'extremes.c',
  'frames.c',
  'fuzz.c',
  'gestures.c',
  'lines.c',
  'main.c',
  'messages.c',
  'orders.c',
  'parcel.c',
  'pins.c',
  'plans.c',
  'queries.c',
  'replays.c',
  'replies.c',
  'requests.c',
  'robots.c',
  'rules.c',
  'settings.c',
  'stock.c',
  'typed.c',
  'urls.c',
  '../unit/ops/scratch.c',
  '../unit/proto/sample.c',
  '../../client/chat/command.c', '../../client/ui/translated.c',
  sighted,
  dependencies: [targets_needs, vectors],
)

if get_option('fuzz')
  executable(
    'fuzzer',
    link_whole: targets,
    dependencies: targets_needs,
    link_args: ['-fsanitize=fuzzer', '-Wl,--wrap=getaddrinfo'],
  )
endif
