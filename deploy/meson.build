# What `meson install` puts beside the programs.
prefix = get_option('prefix')
data_dir = get_option('datadir')

install_data('musterd.yaml', install_dir: data_dir / 'muster')

# Without libsystemd the server could not tell the unit that it is ready.
if dependency('libsystemd', required: get_option('systemd'), include_type: 'system').found()
  paths = {
    'bindir': prefix / get_option('bindir'),
    'example': prefix / data_dir / 'muster/musterd.yaml',
  }
  configure_file(
    input: 'systemd/musterd.service.in',
    output: 'musterd.service',
    configuration: paths,
    install_dir: 'lib/systemd/system',
  )
  configure_file(
    input: 'systemd/tmpfiles.conf.in',
    output: 'muster.conf',
    configuration: paths,
    install_dir: 'lib/tmpfiles.d',
  )
  install_data('systemd/sysusers.conf', rename: 'muster.conf', install_dir: 'lib/sysusers.d')
endif

if have_client
  install_data('desktop/muster.desktop', install_dir: data_dir / 'applications')
  install_data('desktop/muster.svg', install_dir: data_dir / 'icons/hicolor/scalable/apps')
endif
