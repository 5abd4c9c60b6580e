#!/bin/bash
# The real window plays Planet on a server, where four bots build in a match of their own.
# shellcheck source=tests/support/window.sh
source "$(dirname "$0")/../support/window.sh"

start_server --set match.speed=3 --set match.keep_on_stop=false --set matchmaking.fill_after_s=600
start_client --name Ada --play planet --quality low --json
wait_for 60 "the window's match" seat_is '.connected'
summary=$("$build/muster-bot" --connect "$address" --game planet --count 4 --players 4 --seconds 3 --json)
expect "$summary" '.bots == 4 and .commands_sent > 0 and .predictions > 20'
server_says 'any(.matches[].seats[]; .name == "Bot1" and .towers > 1)' matches || fail "nothing was built"
stop_client
expect "$(<"$scratch/summary")" '.frames > 0'
