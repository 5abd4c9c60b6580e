planet_things_sources = files('things.c')
