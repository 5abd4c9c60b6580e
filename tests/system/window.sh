#!/bin/bash
# The real window, driven by xdotool: a new player enters a name, presses Play, captures tiles,
# learns a skill and summons a unit. The server's state shows each.

# shellcheck source=tests/support/system.sh
source "$(dirname "$0")/../support/system.sh"

# Pixels of a 1280x720 window.
play_button=(248 470)
skills_button=(813 678)
goblin_offer=(520 480)
first_slot=(524 678)
first_place=(466 608)
# The twelve tiles that lie two steps from a new mage.
ring=("880 310" "400 310" "825 385" "455 385" "770 465" "510 465" "640 465" "805 235" "475 235"
    "745 160" "535 160" "590 165")

# click BUTTON X Y
click() {
    xdotool mousemove --window "$window" "$2" "$3" click "$1"
}

# seat_is FILTER
seat_is() {
    server_says "any(.matches[].seats[]; .name == \"Ada\" and (.ai | not) and $1)" matches
}

# soon COMMAND...: whether it comes true within about as long as a capture takes.
soon() {
    local deadline=$((SECONDS + 4))
    until "$@"; do
        kill -0 "$client" || fail "the client has ended"
        ((SECONDS < deadline)) || return 1
        sleep 0.1
    done
}

# The window may lag behind the server, so each step can be repeated until the server shows it.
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

learn_goblin() {
    click 1 "${goblin_offer[@]}"
    soon seat_is '.skills == 3'
}

summon_goblin() {
    click 1 "${first_slot[@]}"
    click 1 "${first_place[@]}"
    soon seat_is '.units == 1'
}

start_display
start_server --set matchmaking.fill_after_s=600

# Once SDL has unloaded Mesa, what its globals hold would be counted as leaks.
cc -shared -o "$scratch/keep.so" -x c - <<<'int dlclose(void *library) { return 0; }'
# SDL leaks one block of D-Bus's as it starts.
echo leak:libdbus-1.so >"$scratch/leaks"
LD_PRELOAD=$scratch/keep.so ASAN_OPTIONS=verify_asan_link_order=0 \
    LSAN_OPTIONS=suppressions=$scratch/leaks SDL_VIDEODRIVER=x11 \
    "$build/muster" --connect "$address" --size 1280x720 --json \
    >"$scratch/summary" 2>"$scratch/client.log" &
client=$!
started+=("$client")
# The key is made once the window is ready.
wait_for 60 "the window" test -s "$XDG_DATA_HOME/muster/client/player.key"
window=$(xdotool search --sync --onlyvisible --name '^Muster$')
xdotool windowfocus --sync "$window" type Ada
click 1 "${play_button[@]}"
wait_for 60 "the login" server_says '.players == 1' status
wait_for 60 "the match" start_now

# Until the board shows, a left click could hit the button that cancels.
wait_for 90 "a capture" capture 3 '.tiles > 7'
wait_for 120 "level 2" capture 1 '.level >= 2'
click 1 "${skills_button[@]}"
wait_for 60 "the skill" learn_goblin
wait_for 60 "the unit" summon_goblin

# The client saves its bars when a match ends.
stop_server
wait_for 60 "the result" grep -qs goblin "$XDG_DATA_HOME/muster/client/arena.yaml"
kill "$client"
wait "$client" || fail "the client exited with status $?"
forget "$client"
expect "$(<"$scratch/summary")" '.fps_mean > 0 and .frame_ms_p99 > 0'
