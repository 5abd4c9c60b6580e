ui_needs = [proto, audio, input, render, libm, xxhash, dependency('icu-uc', include_type: 'system')]
ui = declare_dependency(
  link_with: static_library(
    'ui',
    'atlas.c',
    'badges.c',
    'canvas.c',
    'fonts.c',
    'key_names.c',
    'keypad.c',
    'language.c',
    'painter.c',
    'targets.c',
    'text.c',
    'text_field.c',
    'told.c',
    'translated.c',
    'ui.c',
    'widgets.c',
    c_args: '-DMUSTER_LOCALE_DIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
    dependencies: ui_needs,
  ),
  dependencies: ui_needs,
)
