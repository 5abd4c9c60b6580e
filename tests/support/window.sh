# shellcheck shell=bash
# For tests that play as Ada in the real window, with xdotool.

# shellcheck source=tests/support/system.sh
source "$(dirname "${BASH_SOURCE[0]}")/system.sh"

# Pixels of a 1280x720 window.
skills_button=(813 678)
goblin_offer=(520 460)
first_slot=(524 678)
first_place=(466 608)

# open_client [muster options]: sets $client and $window, on the test's own display.
open_client() {
    if [[ ! -e $scratch/keep.so ]]; then
        start_display
        # Once SDL has unloaded Mesa, what its globals hold would be counted as leaks.
        cc -shared -o "$scratch/keep.so" -x c - <<<'int dlclose(void *library) { return 0; }'
        # SDL leaks one block of D-Bus's as it starts.
        echo leak:libdbus-1.so >"$scratch/leaks"
    fi
    LD_PRELOAD=$scratch/keep.so ASAN_OPTIONS=verify_asan_link_order=0 \
        LSAN_OPTIONS=suppressions=$scratch/leaks SDL_VIDEODRIVER=x11 \
        "$build/muster" --size 1280x720 "$@" >"$scratch/summary" 2>"$scratch/client.log" &
    client=$!
    started+=("$client")
    # The key is made once the window is ready.
    wait_for 60 "the window" test -s "$XDG_DATA_HOME/muster/client/player.key"
    wait_for 60 "the window's focus" focus_window
}

# SDL may make its window twice.
focus_window() {
    window=$(xdotool search --onlyvisible --name 'Muster$') && xdotool windowfocus "$window"
} 2>/dev/null

# start_client [muster options]: the same, on the test's server.
start_client() {
    open_client --connect "$address" "$@"
}

has_title() {
    kill -0 "$client" || fail "the client has ended"
    focus_window && [[ $(xdotool getwindowname "$window") == "$1" ]]
}

# on_screen [TITLE]: waits for the screen of that title, or for a menu, the lobby or a match.
on_screen() {
    wait_for 60 "the screen \"${1:-Muster}\"" has_title "${1:+$1 - }Muster"
}

# answer TEXT: types it, and presses Enter.
answer() {
    xdotool type --delay 2 "$1"
    xdotool key Return
}

stop_client() {
    kill "$client"
    wait "$client" || fail "the client exited with status $?"
    forget "$client"
}

# click BUTTON X Y
click() {
    xdotool mousemove --window "$window" "$2" "$3" click "$1"
}

# seat_is FILTER
seat_is() {
    server_says "any(.matches[].seats[]; .name == \"Ada\" and (.ai | not) and $1)" matches
}

# soon COMMAND...: whether it comes true within $patience_s. The window may lag behind the server,
# so a test repeats each step until the server shows it.
soon() {
    local deadline=$((SECONDS + ${patience_s:-4}))
    until "$@"; do
        kill -0 "$client" || fail "the client has ended"
        ((SECONDS < deadline)) || return 1
        sleep 0.1
    done
}

# Until the window knows of the level the offer is missing, and a click there closes the sheet.
learn_goblin() {
    click 1 "${skills_button[@]}"
    click 1 "${goblin_offer[@]}"
    soon seat_is '.skills == 3'
}

summon_goblin() {
    click 1 "${first_slot[@]}"
    click 1 "${first_place[@]}"
    soon seat_is '.units == 1'
}

learn_and_summon_goblin() {
    wait_for 60 "the skill" learn_goblin
    wait_for 60 "the unit" summon_goblin
}
