chat_needs = [core, ui]
chat = declare_dependency(
  link_with: static_library(
    'chat',
    'channels.c',
    'chat.c',
    'command.c',
    'transcript.c',
    dependencies: chat_needs,
  ),
  dependencies: chat_needs,
)
