#!/bin/bash
# Jumps of the wall clock disturb no match, and a player whose address changes gets the seat back.
# shellcheck source=tests/support/crowd.sh
source "$(dirname "$0")/../support/crowd.sh"
day_s=86400

# with_jumping_clock COMMAND...
with_jumping_clock() {
    LD_PRELOAD=$build/tests/floods/libclock_jump.so CLOCK_JUMP_LINK=$scratch/shift \
        ASAN_OPTIONS=verify_asan_link_order=0 "$@"
}

runs_on() {
    local tick
    tick=$(ctl matches | jq '.matches[0].tick')
    wait_for 30 "the match to run on" server_says ".matches[0] | .players == 2 and
        .tick > $tick + 30 and .tick < $tick + 1000" matches
}

is_at() {
    server_says "any(.players[]; .name == \"Roamer1\" and .address == \"$1\")" players
}

with_jumping_clock start_server
python3 "$(dirname "$0")/../floods/nat.py" "${address#*:}" >"$scratch/nat" &
nat=$!
started+=("$nat")
wait_for 30 "the relay" test -s "$scratch/nat"
with_jumping_clock arrive Steady --players 2 --lag 100 --loss 5
address=$(<"$scratch/nat") arrive Roamer --players 2
wait_for 60 "the match" server_says '.matches[0].players == 2' matches

for shift_s in 3600 -3600 $((400 * day_s)) $((-400 * day_s)) 0; do
    ln -sfn -- "$shift_s" "$scratch/shift"
    runs_on
    ctl say "The log shows that the clock has jumped" >/dev/null
    logged=$(tail -n 1 "$scratch/server.log" | cut -d ' ' -f 1)
    expect "$(($(date -d "$logged" +%s) - $(date +%s) - shift_s))" 'fabs < 600'
done

for number in 2 3; do
    kill -USR1 "$nat"
    wait_for 60 "the player at a new address" is_at "127.65.0.$number"
    runs_on
done

kill "${visitors[@]}"
depart Steady '.rejoins == 0 and .commands_sent > 0'
depart Roamer '.rejoins == 2 and .commands_sent > 0'
stop_server
