#!/bin/bash
# The real window, driven by xdotool: a new player enters a name, asks for a match, captures tiles,
# learns a skill and summons a unit. The server's state shows each.

# shellcheck source=tests/support/window.sh
source "$(dirname "$0")/../support/window.sh"

# The twelve tiles that lie two steps from a new mage, as pixels of a 1280x720 window.
ring=("880 310" "400 310" "825 385" "455 385" "770 465" "510 465" "640 465" "805 235" "475 235"
    "745 160" "535 160" "590 165")

start_now() {
    xdotool key Return
    soon seat_is '.tiles == 7 and .level == 1 and .skills == 2 and .units == 0'
}

# capture BUTTON GOAL: tries the next tile of the ring, where some are water or rock.
capture() {
    local tiles x y
    tiles=$(ctl matches | jq '.matches[].seats[] | select(.name == "Ada") | .tiles')
    read -r x y <<<"${ring[0]}"
    ring=("${ring[@]:1}" "${ring[0]}")
    click "$1" "$x" "$y"
    soon seat_is ".tiles > $tiles" && seat_is "$2"
}

start_server --set matchmaking.fill_after_s=600 --set match.keep_on_stop=false

start_client --json
on_screen "Your name"
answer Ada
on_screen
xdotool key q
on_screen Waiting
wait_for 60 "the match" start_now

# Until the board shows, a left click could hit the button that cancels.
wait_for 90 "a capture" capture 3 '.tiles > 7'
wait_for 120 "level 2" capture 1 '.level >= 2'
learn_and_summon_goblin

# The client saves its bars when a match ends.
stop_server
wait_for 60 "the result" grep -qs goblin "$XDG_DATA_HOME/muster/client/arena.yaml"
stop_client
expect "$(<"$scratch/summary")" '.fps_mean > 0 and .frame_ms_p99 > 0'
