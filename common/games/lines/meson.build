lines = declare_dependency(dependencies: games)
