chat_needs = [core, ui]
chat = declare_dependency(
  link_with: static_library(
    'chat',
    'chat.c',
    dependencies: chat_needs,
  ),
  dependencies: chat_needs,
)
