hall = declare_dependency(dependencies: [chat, client_games, cli, saved])
