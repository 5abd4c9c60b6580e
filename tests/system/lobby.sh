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
# Two come at once, so that each may make the room before it hears of the other's.
arrive Ann --say 'Hello from Ann'
arrive Bea --say 'Hello from Bea'
wait_for 60 "two in the room" in_room 2
arrive Eye --watch --say 'I see a dragon'
wait_for 60 "the watcher" in_room 3
arrive Stranger --room-password 'open barley'
depart Stranger 1
grep -q "not the room's password" "$scratch/Stranger.log" || fail "the stranger was not told why"
arrive Cai --say 'Hello from Cai'
arrive Dov --say 'Hello from Dov'

# Each hears the other three in the room and in both matches, and the watcher at most in the room.
for name in "${names[@]}"; do
    depart "$name" 0
    summary=$(<"$scratch/$name.json")
    echo "$name: $summary"
    expect "$summary" '.matches_finished == 2 and .commands_sent > 50 and .rating_before == 25 and
        (.chat_heard == 9 or .chat_heard == 10)'
    expect "$(ctl profile "${name}1")" ".bot and (.games.arena | .played == 2 and .rated == 2 and
        .xp > 0 and .sigma < 8.3 and .rating == $(jq .rating_after <<<"$summary"))"
done
depart Eye 0
expect "$(<"$scratch/Eye.json")" '.matches_finished == 2 and .ticks_watched > 6000 and
    .commands_sent == 0 and .chat_heard >= 4 and .rating_after == null'

leaders=$(ctl leaderboard arena --bots | jq .leaders)
expect "$leaders" '(map(.name) | sort) == ["Ann1", "Bea1", "Cai1", "Dov1"] and .[0].rating > 25 and
    .[3].rating < 25 and (map(3 * .sigma - .rating) | . == sort)'
expect "$(ctl leaderboard arena)" '.leaders == []'
stop_server

replays=("$scratch"/server/replays/*.replay)
((${#replays[@]} == 2)) || fail "expected two replays, not ${replays[*]}"
for replay in "${replays[@]}"; do
    expect "$("$build/muster-sim" verify "$replay" --json)" '.ticks > 3000'
done
