planet_ai_sources = files(
  'errand.c',
  'laser.c',
  'mind.c',
  'strategy.c',
  'stride.c',
  'survey.c',
  'transport.c',
  'wishes.c',
)
