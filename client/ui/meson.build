ui_needs = [proto, input, render, libm, xxhash, dependency('icu-uc', include_type: 'system')]
ui = declare_dependency(
  link_with: static_library(
    'ui',
    'atlas.c',
    'badges.c',
    'canvas.c',
    'fonts.c',
    'painter.c',
    'text.c',
    'text_field.c',
    'ui.c',
    'widgets.c',
    dependencies: ui_needs,
  ),
  dependencies: ui_needs,
)
