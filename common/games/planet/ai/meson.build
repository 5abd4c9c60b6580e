planet_ai_sources = files(
  'defence.c',
  'errand.c',
  'laser.c',
  'mind.c',
  'strategy.c',
  'stride.c',
  'survey.c',
  'transport.c',
  'wishes.c',
)
