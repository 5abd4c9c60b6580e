planet_ai_sources = files('mind.c')
