#!/bin/bash
# Over a bad link, a frozen or killed client delays nobody, and gets its seat back with its key.
# shellcheck source=tests/support/system.sh
source "$(dirname "$0")/../support/system.sh"

# bot NAME SECONDS [muster-bot options]: sets $bot to its process.
bot() {
    "$build/muster-bot" --connect "$address" --players 2 --name "$1" --seconds "$2" --json "${@:3}" \
        >"$scratch/$1.json" 2>>"$scratch/bots.log" &
    bot=$!
    started+=("$bot")
}

seat='.matches[0].seats[] | select(.name == "Frosty1")'
start_server --set match.abandon_after_s=2
bot Steady 250 --lag 150 --jitter 30 --loss 5
steady=$bot
bot Frosty 250
wait_for 60 "the match" server_says '.matches[0] | .players == 2 and .tick > 20' matches

kill -STOP "$bot"
wait_for 30 "the AI to take the seat" server_says "$seat | .connected | not" matches
tiles=$(ctl matches | jq "$seat | .tiles")
wait_for 30 "the AI to play" server_says "$seat | .tiles > $tiles" matches
kill -CONT "$bot"
wait_for 30 "the client to come back by itself" server_says "$seat | .connected" matches

kill -KILL "$bot"
wait "$bot" 2>/dev/null || true
forget "$bot"
"$build/muster-bot" --connect "$address" --name Frosty --keys "$scratch/other" 2>"$scratch/refusal" &&
    fail "another key got the account"
grep -q 'Frosty1: .*name' "$scratch/refusal" || fail "no reason: $(cat "$scratch/refusal")"
bot Frosty 4
wait "$bot"
forget "$bot"
expect "$(cat "$scratch/Frosty.json")" '.rejoins == 1 and .commands_sent > 0'

kill "$steady"
wait "$steady"
forget "$steady"
cat "$scratch/Steady.json"
expect "$(cat "$scratch/Steady.json")" '.rejoins == 0 and .commands_sent > 0'
wait_for 30 "the abandoned match to end" server_says '.matches == 0' status

# A server with another key, at the same address, is refused.
stop_server
rm "$scratch/server/server.key"
start_server
"$build/muster-bot" --connect "$address" 2>"$scratch/refusal" && fail "a changed key was trusted"
grep -q 'SHA256:' "$scratch/refusal" || fail "no fingerprint: $(cat "$scratch/refusal")"
