audio_needs = [proto, math, libm, graphics]
audio_files = custom_target(
  input: files('instruments.yaml', 'effects.yaml', 'themes.yaml'),
  output: 'audio_files.c',
  command: embed,
)
audio = declare_dependency(
  link_with: static_library(
    'audio',
    'mixer.c',
    'score.c',
    'sounds.c',
    'synth.c',
    audio_files,
    dependencies: audio_needs,
  ),
  dependencies: audio_needs,
)
