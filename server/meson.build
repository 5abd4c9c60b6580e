server_programs = {}
subdir('store')
subdir('ops')
