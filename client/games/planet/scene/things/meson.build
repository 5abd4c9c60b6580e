planet_things_sources = files(
  'beams.c',
  'diorama.c',
  'grip.c',
  'guides.c',
  'machines.c',
  'paving.c',
  'things.c',
  'works.c',
  'wreckage.c',
)
