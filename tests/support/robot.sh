# shellcheck shell=bash
# For slow tests that play Planet in the real window.
# With MUSTER_SHOTS=DIR and ImageMagick, they save a screenshot of each step there.

# shellcheck source=tests/support/pupil.sh
source "$(dirname "${BASH_SOURCE[0]}")/pupil.sh"

# shoot NAME
shoot() {
    [[ -z ${MUSTER_SHOTS:-} ]] || import -window "$window" "$MUSTER_SHOTS/${0##*/}-$1.png"
}

# press KEY...
press() {
    xdotool key --delay 400 "$@" sleep 0.8
}

# look RIGHT DOWN: 400 counts are a radian.
look() {
    xdotool mousemove_relative -- "$1" "$2" sleep 0.8
}

buy() {
    xdotool click 1 sleep 1.2
}

# With a new player's profile, only a tutorial's last trigger gives so much experience.
has_won() {
    server_says '.games.planet | .won == 1 and .xp >= 100' profile Ada
}
