executable('flood', 'main.c', 'player.c', 'raw.c', dependencies: [link_rig, post, cli, libuv, cmocka])
# It is loaded before a sanitizer's runtime has started.
shared_module('clock_jump', 'clock_jump.c', override_options: ['b_sanitize=none'])
