input_needs = [top, graphics]
input = declare_dependency(
  link_with: static_library('input', 'gamepad.c', 'input.c', 'keymap.c', dependencies: input_needs),
  dependencies: input_needs,
)
