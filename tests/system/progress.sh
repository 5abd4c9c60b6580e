#!/bin/bash
# Eight bots finish a match on a real server, and what they earned is there after a restart.
# shellcheck source=tests/support/system.sh
source "$(dirname "$0")/../support/system.sh"

start_server --set match.speed=20
summary=$("$build/muster-bot" --connect "$address" --count 8 --players 8 --minutes 5 --json)
echo "$summary"
expect "$summary" '.bots == 8 and .matches_finished == 1 and .commands_sent > 200'
expect "$(ctl status)" '.matches == 0 and .ticks == 6000 and .bytes_out > 0'
before=$(for bot in Bot{1..8}; do ctl profile "$bot"; done | jq -s .)
stop_server

start_server --set match.speed=20 --set matchmaking.fill_after_s=0
after=$(for bot in Bot{1..8}; do ctl profile "$bot"; done | jq -s .)
[[ $before == "$after" ]] || fail "the profiles changed: $before $after"
expect "$after" 'all(.[].games.arena; .xp > 0 and .level > 1 and .played == 1)'
expect "$after" '[.[].games.arena.won] | add <= 1'
outcomes=$(sqlite3 "$scratch/server/muster.db" .dump | grep -cE "'(won|drew)'")
((outcomes > 0)) || fail "nobody won or drew"

# The next match starts from the stored career, and a server that is stopped in it loses nothing.
"$build/muster-bot" --connect "$address" --players 2 --seconds 120 >/dev/null &
started+=($!)
level=$(jq '.[0].games.arena.level' <<<"$after")
xp=$(jq '.[0].games.arena.xp' <<<"$after")
wait_for 60 "Bot1 to take tiles" server_says '.matches[0].seats[0].tiles > 10' matches
expect "$(ctl matches)" ".matches[0] | .game == \"arena\" and .seats[0].level >= $level and
    .seats[0].skills > 2 and .seats[1].ai and .seats[1].level >= $level"
stop_server
start_server
expect "$(ctl profile Bot1)" ".games.arena | .xp > $xp and .played == 1"
