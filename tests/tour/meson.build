guide_sources = files('audit.c', 'guide.c', 'hands.c', 'shutter.c', '../support/drivers.c')
test_programs += {'client_frames': {'sources': files('audit.c', 'frames.c', '../support/drivers.c', '../unit/client/desk.c', '../unit/ops/scratch.c'), 'dependencies': [app]}}
executable('stranger', 'stranger.c', dependencies: post)
shared_module('first_frame', '../bench/first_frame.c', dependencies: graphics[0])
