bot_needs = [core, lines, record]
bot = declare_dependency(
  link_with: static_library('bot', 'bot.c', 'bridge.c', 'guest.c', dependencies: bot_needs),
  dependencies: bot_needs,
)

client_programs += {
  'muster-bot': {'sources': files('main.c', 'scoreboard.c', 'swarm.c'), 'dependencies': [bot, cli]},
}
