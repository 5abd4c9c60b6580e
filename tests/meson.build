cmocka = dependency('cmocka', include_type: 'system')

# Each folder adds its cmocka programs: name -> {'sources': files, 'dependencies': list}.
test_programs = {}
subdir('unit/proto')
subdir('unit/link')
subdir('unit/ops')
subdir('unit/backup')
subdir('unit/core')
subdir('match')
subdir('record')
subdir('paths')
subdir('landing')
subdir('cannae')
subdir('avatar')
if have_client
  offscreen_needs = [render, ui, hosted]
  offscreen = declare_dependency(link_with: static_library('offscreen', 'support/offscreen.c', '../client/app/window.c', dependencies: offscreen_needs), sources: files('support/drivers.c'), dependencies: offscreen_needs)
endif
subdir('dreams')
subdir('planet')
subdir('bots')
subdir('unit/watch')
subdir('unit/operating')
subdir('fuzz')
subdir('floods')
if have_client
  subdir('unit/render')
  subdir('unit/client')
  subdir('unit/hall')
  subdir('sound')
  subdir('tour')
endif

foreach name, program : test_programs
  test(
    name,
    executable('test_' + name, program['sources'], dependencies: program['dependencies'] + cmocka),
    timeout: 300,
  )
endforeach
