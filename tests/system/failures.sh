#!/bin/bash
# A client that cannot start says why, and what to do, in the player's language.
# shellcheck source=tests/support/system.sh
source "$(dirname "$0")/../support/system.sh"

# says PATTERN VARIABLE=VALUE...
says() {
    local status=0
    env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER ASAN_OPTIONS=detect_leaks=0 "${@:2}" \
        "$build/muster" --play arena --seconds 1 2>"$scratch/said.log" || status=$?
    ((status == 1)) || fail "the status was $status for: $1"
    grep -qE "^muster: $1" "$scratch/said.log" || fail "it did not say: $1"
}

# only_fonts FAMILY: prints the name of a configuration that has no other.
only_fonts() {
    echo "<fontconfig><dir>/usr/share/fonts/truetype/$1</dir><cachedir>$scratch/fonts</cachedir></fontconfig>" \
        >"$scratch/$1.conf"
    echo "$scratch/$1.conf"
}

says 'no display\. Start it from a desktop'
says 'keine Anzeige\. Starte' LANGUAGE=de
says 'no OpenGL 3\.3 .*Update the graphics driver' SDL_VIDEODRIVER=offscreen MESA_GL_VERSION_OVERRIDE=3.1
says 'no font for text\. Install' SDL_VIDEODRIVER=offscreen FONTCONFIG_FILE="$(only_fonts none)"
says 'no font for icons\. Install' SDL_VIDEODRIVER=offscreen FONTCONFIG_FILE="$(only_fonts noto)"
