client_programs = {}
subdir('core')
subdir('bot')

graphics = []
have_client = true
foreach name : ['sdl2', 'SDL2_ttf', 'SDL2_mixer', 'fontconfig', 'epoxy', 'cglm', 'stb']
  graphics += dependency(name, required: get_option('client'), include_type: 'system')
  have_client = have_client and graphics[-1].found()
endforeach

if have_client
  subdir('render')
  subdir('audio')
  subdir('input')
  subdir('ui')
  subdir('games')
  subdir('hud')
  subdir('games/arena/scene')
  subdir('games/arena')
  subdir('games/landing/scene')
  subdir('games/landing')
  subdir('games/cannae/scene')
  subdir('games/cannae')
  subdir('games/dreams')
  subdir('games/planet')
  client_games_needs = [arena_screen, landing_screen, landing_scene, cannae_screen, cannae_scene]
  client_games_needs += [dreams_screen, dreams_scene, planet_screen, planet_scene]
  client_games = declare_dependency(
    link_with: static_library('client_games', 'games/table.c', dependencies: client_games_needs),
    dependencies: client_games_needs,
  )
  subdir('chat')
  subdir('lobby')
  subdir('match')
  subdir('app')
  client_programs += {'muster': {'sources': files('app/main.c'), 'dependencies': [app]}}
endif
