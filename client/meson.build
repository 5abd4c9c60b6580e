client_programs = {}
