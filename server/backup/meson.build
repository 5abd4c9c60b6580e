backup = declare_dependency(dependencies: [ops])
