guide_sources = files('audit.c', 'guide.c', 'hands.c', 'shutter.c', '../support/drivers.c')
