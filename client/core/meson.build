core_needs = [games, post, record, libm]
core = declare_dependency(
  link_with: static_library(
    'core',
    'download.c',
    'foyer.c',
    'gauges.c',
    'history.c',
    'pings.c',
    'play.c',
    'playback.c',
    'predictor.c',
    'projector.c',
    'reel.c',
    'session.c',
    'session_messages.c',
    'stage.c',
    'timeline.c',
    dependencies: core_needs,
  ),
  dependencies: core_needs,
)
