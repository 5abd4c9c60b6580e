#!/bin/bash
# Replays in the real window: a recorded file plays, seeks both ways and ends with its result, and
# one that is cut off says so. The window's pixels show each.

# shellcheck source=tests/support/window.sh
source "$(dirname "$0")/../support/window.sh"
unset LP_NO_RAST

# Pixels of a 1280x720 window, a first row and a count of rows, and the theme's colours.
timeline_y=650
timeline_near_start=484
timeline_near_end=796
ending_text=(260 80)
ending_buttons=(400 60)
accent=f0b646
button_gold='e.a.4.'
bad=ff7b68

# The display keeps its picture in a file: a header, and then four bytes to a pixel.
# shellcheck disable=SC2317 # start_display calls it.
Xvfb() {
    exec "$(type -P Xvfb)" -fbdir "$scratch" "$@"
}

# count_pixels PATTERN FIRST_ROW ROWS
count_pixels() {
    tail -c $(((720 - $2) * 1280 * 4)) "$scratch/Xvfb_screen0" |
        od -An -v -tx4 -w4 -N $(($3 * 1280 * 4)) | grep -c "$1\$" || true
}

# timeline_within LEAST MOST: of the 390 pixels that it can fill.
timeline_within() {
    local filled
    filled=$(count_pixels "$accent" "$timeline_y" 1)
    ((filled >= $1 && filled <= $2))
}

# seek X LEAST MOST
seek() {
    click 1 "$1" "$timeline_y"
    soon timeline_within "$2" "$3"
}

# The ending shades the timeline, and has a gold button of its own.
shows_ending() {
    timeline_within 0 0 && (($(count_pixels "$button_gold" "${ending_buttons[@]}") > 1000))
}

skip_to_ending() {
    xdotool key End
    soon shows_ending
}

tells_of_damage() {
    (($(count_pixels "$bad" "${ending_text[@]}") > 0))
}

"$build/muster-sim" run arena --minutes 5 --record "$scratch/whole.replay" >"$scratch/sim.log"
head -c $(($(stat -c %s "$scratch/whole.replay") * 3 / 4)) "$scratch/whole.replay" \
    >"$scratch/cut.replay"

open_client --replay "$scratch/whole.replay"
xdotool mousemove --window "$window" 640 360 key plus key plus
wait_for 60 "the replay to play" timeline_within 3 300
xdotool key space
wait_for 60 "a seek on" seek "$timeline_near_end" 335 360
wait_for 60 "a seek back" seek "$timeline_near_start" 20 45
wait_for 60 "the result" skip_to_ending
! tells_of_damage || fail "a whole replay is said to be damaged"
stop_client

open_client --replay "$scratch/cut.replay"
wait_for 60 "the cut replay's end" skip_to_ending
soon tells_of_damage || fail "nothing says that the replay is cut off"
stop_client
