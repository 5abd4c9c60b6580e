project(
  'muster',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0',
  default_options: ['c_std=c11', 'warning_level=2', 'optimization=3', 'debug=true'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DMUSTER_VERSION="@0@"'.format(meson.project_version()),
  '-Wconversion',
  '-Wshadow',
  '-Wvla',
  language: 'c',
)
if not get_option('client').disabled()
  # Otherwise SDL.h brings in every vector intrinsic, which is a third of a second for each file.
  add_project_arguments('-DSDL_DISABLE_IMMINTRIN_H', language: 'c')
endif

# Every include is written from the top of the tree: "common/math/hex.h".
top = declare_dependency(include_directories: '.')

libm = cc.find_library('m')
libuv = dependency('libuv', include_type: 'system')
popt = dependency('popt', include_type: 'system')
xxhash = dependency('libxxhash', include_type: 'system')
zstd = dependency('libzstd', include_type: 'system')

subdir('proto')
subdir('common')
subdir('server')
subdir('client')
if have_client
  subdir('po')
endif

# Declared here so that the programs land at the top of the build folder.
programs = {}
foreach name, program : server_programs + client_programs
  programs += {
    name: executable(name, program['sources'], dependencies: program['dependencies'], install: true),
  }
endforeach

subdir('deploy')
subdir('docs/man')

if get_option('tests')
  subdir('tests')
  # Like the client, it finds musterd and the catalogues beside itself.
  if have_client
    executable('muster-guide', guide_sources, dependencies: app)
  endif
endif
