foreach name : ['daily', 'files']
  test_programs += {
    'backup_' + name: {
      'sources': files(name + '.c', 'site.c', '../ops/scratch.c'),
      'dependencies': [backup],
    },
  }
endforeach

# The server of a later release. Its own list of migrations is linked in place of the library's.
later_musterd = executable(
  'later_musterd',
  server_programs['musterd']['sources'],
  custom_target(input: [migrations, 'made_up.sql'], output: 'migrations.c', command: embed),
  dependencies: server_programs['musterd']['dependencies'],
)
