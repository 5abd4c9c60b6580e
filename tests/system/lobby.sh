#!/bin/bash
# Four processes make a room with a password, chat, play, are rated, return and rematch, while a
# fifth watches and a sixth is kept out.
# shellcheck source=tests/support/system.sh
source "$(dirname "$0")/../support/system.sh"
names=(Ann Bea Cai Dov)
declare -A pids

# arrive NAME [muster-bot options]
arrive() {
    local name=$1
    shift
    "$build/muster-bot" --connect "$address" --name "$name" --keys "$scratch/keys-$name" \
        --room 'Friday night' --room-password 'open sesame' --players 4 --minutes 5 --matches 2 \
        --seconds 200 --json "$@" >"$scratch/$name.json" 2>"$scratch/$name.log" &
    pids[$name]=$!
    started+=($!)
}

# depart NAME STATUS
depart() {
    local status=0
    wait "${pids[$1]}" || status=$?
    forget "${pids[$1]}"
    ((status == $2)) || fail "$1 exited with status $status"
}

in_room() {
    server_says "[.players[] | select(.where == \"room\")] | length == $1" players
}

start_server --set match.speed=40
# Three come at once, so that each may make the room before it hears of the others'.
for name in "${names[@]:0:3}"; do
    arrive "$name" --say "Hello from $name"
done
wait_for 60 "three in the room" in_room 3
arrive Stranger --room-password 'open barley'
depart Stranger 1
grep -q password "$scratch/Stranger.log" || fail "the stranger was not told why"
arrive Eye --watch --say 'I see a dragon'
wait_for 60 "the watcher" in_room 4
arrive Dov --say 'Hello from Dov'

for name in "${names[@]}"; do
    depart "$name" 0
    summary=$(<"$scratch/$name.json")
    echo "$name $summary"
    expect "$summary" '.matches_finished == 2 and .commands_sent > 50 and .rating_before == 25'
    expect "$(ctl profile "${name}1")" ".games.arena | .played == 2 and .xp > 0"
done
depart Eye 0
cat "$scratch/Eye.json"
ctl profile Ann1; ctl leaderboard arena; ls -R "$scratch/server"
stop_server
