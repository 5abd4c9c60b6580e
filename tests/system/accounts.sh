#!/bin/bash
# An operator looks after the accounts of a real server with musterctl.
# shellcheck source=tests/support/system.sh
source "$(dirname "$0")/../support/system.sh"

table() {
    "$build/musterctl" --data "$scratch/server" "$@"
}

bot() {
    timeout 120 "$build/muster-bot" --connect "$address" --keys "$scratch/keys" --players 2 "$@"
}

# exits STATUS WORDS COMMAND...: it says the words on standard error.
exits() {
    local status=0
    "${@:3}" >/dev/null 2>"$scratch/said" || status=$?
    [[ $status == "$1" && $(<"$scratch/said") == *"$2"* ]] ||
        fail "${*:3}: expected $1 and \"$2\", got $status: $(<"$scratch/said")"
}

# has TEXT PART
has() {
    [[ $1 == *"$2"* ]] || fail "expected \"$2\" in: $1"
}

# Puts Bot1 in the queue, where it waits for an opponent.
connect() {
    bot --seconds 100 >/dev/null 2>"$scratch/bot.log" &
    waiter=$!
    started+=("$waiter")
    wait_for 30 "the bot to queue" server_says '.players[0].where == "queue"' players
}

# thrown_out WORDS
thrown_out() {
    ! wait "$waiter" || fail "the bot was not thrown out"
    forget "$waiter"
    has "$(<"$scratch/bot.log")" "$1"
}

start_server --set match.speed=50 --set matchmaking.fill_after_s=600

exits 2 'rename NAME NEW' ctl rename Bot1
exits 2 'takes no --for' ctl kick Bot1 --for 1h
exits 2 'one of --csv and --json' ctl leaderboard arena --csv
exits 2 --yes ctl forget Bot1
for time in 10 0m -1d ' 1d' 1w 3651d 99999999999999999999m; do
    exits 2 '30m, 12h or 7d' ctl ban Bot1 --for="$time"
done
exits 1 'from: arena' ctl leaderboard chess
exits 1 'No player is named' ctl ban Bot1
[[ $(table leaderboard arena --csv) == rank,name,xp,level,played,won,rated,rating,sigma ]] ||
    fail "an empty table has no heading"

# A duel is rated. It may be a draw.
bot --count 2 --minutes 5 >/dev/null
expect "$(ctl leaderboard arena)" '. == {leaders: []}'
expect "$(ctl leaderboard Arena --bots)" '.leaders | map(.rank) == [1, 2] and
    all(.sigma == 8.066) and map(.rating) == if .[0].won == 1 then [27.635, 22.365] else [25, 25] end'
expect "$(ctl profile BOT1)" '.name == "Bot1" and .bot and .games.arena.rated == 1 and
    (.games.arena.rating - 25 - .matches[0].rating_change | fabs) < 0.001 and
    (.matches[0].players | sort) == ["Bot1", "Bot2"]'
has "$(table profile Bot1)" 'rating  sigma'

connect
expect "$(ctl players)" '.players | length == 1 and .[0].name == "Bot1" and .[0].address == "127.0.0.1"'
expect "$(ctl say 'Closing soon')" '.reached == 1'
ctl promote Bot1 >/dev/null
expect "$(ctl mute Bot1 --for 2h)" '. == {name: "Bot1", done: "muted", minutes: 120}'
wait_for 10 "the mute" server_says '.players[0] | .muted and .moderator' players
ctl unmute Bot1 >/dev/null
ctl demote Bot1 >/dev/null
wait_for 10 "the unmute" server_says '.players[0] | .muted or .moderator | not' players
ctl kick Bot1 --reason 'Take a break' >/dev/null
thrown_out 'Take a break'
expect "$(ctl reports)" '. == {reports: []}'

# Bans throw out, and outlast the server.
connect
ctl ban Bot1 --for 7d --reason "'; --" >/dev/null
thrown_out banned
stop_server
start_server --set matchmaking.fill_after_s=600
exits 1 "for 7 more days. Reason: '; --" bot --seconds 20
ctl unban bot1 >/dev/null
connect
expect "$(ctl ban 127.0.0.9/24)" '.name == "127.0.0.0/24"'
thrown_out banned
exits 1 'Your address is banned' bot --name New --seconds 20
ctl ban Bot2 --for 30m >/dev/null
expect "$(ctl bans)" '.bans | map(.name) == ["Bot2", "127.0.0.0/24"] and
    (.[0].until - .[0].time - 1800 | fabs) <= 1 and .[1].until == null'
ctl unban 127.0.0.0/24 >/dev/null

expect "$(ctl rekey Bot1)" '(.code | test("^[0-9A-Z]{4}(-[0-9A-Z]{4}){2}$")) and .minutes == 1440'
exits 1 'is taken' bot --seconds 20

# Names stay text in a spreadsheet, and line up in a terminal.
ctl rename Bot1 '=1+1;-2,"x"' >/dev/null
has "$(table leaderboard arena --bots --csv)" ",\"'=1+1;'-2,\"\"x\"\"\","
ctl rename Bot2 山田太郎 >/dev/null
widths=$(LC_ALL=C table leaderboard arena --bots | sed 's/山田太郎/12345678/' | awk '{ print length }')
[[ $(sort -u <<<"$widths" | wc -l) == 1 ]] || fail "the rows have widths $widths"

expect "$(ctl forget '=1+1;-2,"x"' --yes)" '.done == "forgotten"'
expect "$(ctl profile 山田太郎)" '(.matches[0].players | sort) == ["(forgotten)", "Bot2"]'
expect "$(ctl leaderboard arena --bots)" '.leaders | map(.rank) == [1]'
grep -qF Bot2 "$scratch"/server/muster.db* || fail "the search of the database finds nothing"
! grep -F -e Bot1 -e =1+1 "$scratch"/server/muster.db* || fail "a forgotten name is still stored"
stop_server
