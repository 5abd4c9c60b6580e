foreach language : ['de', 'tr']
  parts = []
  foreach part : ['menus', 'lobby', 'settings', 'sound', 'input', 'arena', 'landing', 'cannae', 'dreams', 'planet']
    parts += language / part + '.po'
  endforeach
  catalogues += custom_target(
    input: parts,
    output: language + '.stamp',
    command: ['sh', '-c', 'mkdir -p "$0" && msgcat --use-first "$@" | msgfmt --check -o "$0/muster.mo" - && echo', meson.current_build_dir() / language / 'LC_MESSAGES', '@INPUT@'],
    capture: true,
    build_by_default: true,
  )
endforeach
