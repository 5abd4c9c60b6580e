bot = declare_dependency(
  link_with: static_library('bot', 'bot.c', dependencies: core),
  dependencies: core,
)

client_programs += {
  'muster-bot': {'sources': files('main.c', 'scoreboard.c', 'swarm.c'), 'dependencies': [bot, cli]},
}
