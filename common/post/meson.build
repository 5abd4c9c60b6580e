post_needs = [proto, link]
post = declare_dependency(
  link_with: static_library('post', 'post.c', dependencies: post_needs),
  dependencies: post_needs,
)
