test_programs += {
  'playback': {'sources': files('playback.c'), 'dependencies': [core]},
  'projector': {'sources': files('projector.c'), 'dependencies': [core, studio]},
}
if have_client
  test_programs += {
    'chat_commands': {'sources': files('chat_commands.c'), 'dependencies': [chat]},
    'company': {'sources': files('company.c', '../client/desk.c'), 'dependencies': [match_screen, rigs]},
  }
endif
