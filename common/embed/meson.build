# Builds files into a program. In any meson.build, add this to a library's sources:
#
#   custom_target(input: files('a.yaml', 'b.yaml'), output: 'arena_files.c', command: embed)
#
# The output's name becomes the symbol. In C, include "common/embed/embed.h" and declare it:
#
#   extern const EmbeddedFiles arena_files;
embed = [find_program('embed.sh'), '@OUTPUT@', '@INPUT@']
