#!/bin/bash
# The real window plays Planet on a server. Then a bot does, and it builds and is predicted.
# shellcheck source=tests/support/window.sh
source "$(dirname "$0")/../support/window.sh"

start_server --set match.speed=4 --set match.keep_on_stop=false --set matchmaking.fill_after_s=0
start_client --name Ada --play planet --quality low --json --seconds 1
wait_for 60 "the window's match" seat_is '.score > 0'
wait "$client" || fail "the client exited with status $?"
forget "$client"
expect "$(<"$scratch/summary")" '.frames > 0'

"$build/muster-bot" --connect "$address" --game planet --players 2 --seconds 60 --json >"$scratch/bot.json" &
bot=$!
started+=("$bot")
ore=$("$build/muster-sim" serve planet <<<'{"type":"reset","seed":1}' | jq -s '.[0].rules.economy.resources[0].start')
wait_for 60 "a bot's building" server_says "any(.matches[].seats[]; .name == \"Bot1\" and .connected and .gold < $ore)" matches
kill "$bot"
wait "$bot" || fail "the bot exited with status $?"
forget "$bot"
expect "$(<"$scratch/bot.json")" '.commands_sent > 0 and .predictions > 0'
stop_server
