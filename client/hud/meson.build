hud_needs = [core, earshot, games, saved, ui]
hud = declare_dependency(
  link_with: static_library(
    'hud',
    'blows.c',
    'cell.c',
    'dial.c',
    'guidance.c',
    'handling.c',
    'help.c',
    'keys.c',
    'mouse.c',
    'pointers.c',
    'presses.c',
    'remarks.c',
    'signs.c',
    'top_bar.c',
    dependencies: hud_needs,
  ),
  dependencies: hud_needs,
)
