scdoc = find_program('scdoc', required: false)
if scdoc.found()
  foreach name : programs.keys()
    section = name == 'muster' ? '6' : '1'
    page = name + '.' + section
    custom_target(
      input: page + '.scd',
      output: page,
      command: scdoc,
      feed: true,
      capture: true,
      install: true,
      install_dir: get_option('mandir') / 'man' + section,
    )
  endforeach
endif
