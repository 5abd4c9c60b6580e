#!/bin/bash
# Through the real window, Ada makes a room with a password, chats, plays three bots, is rated,
# returns and rematches, while a fifth watches.

# shellcheck source=tests/support/window.sh
source "$(dirname "$0")/../support/window.sh"
password=sesame

# bot NAME [muster-bot options]
bot() {
    exec "$build/muster-bot" --connect "$address" --room "Ada's room" --json --name "$@" \
        >"$scratch/$1.json" 2>"$scratch/$1.log"
}

is_in_room() {
    server_says "any(.players[]; .name == \"$1\" and .where == \"room\")" players
}

# submit_password KEY: the key opens the room's form.
submit_password() {
    xdotool key "$1" Tab type "$password"
    xdotool key Return
}

make_room() {
    submit_password n
    patience_s=20 soon is_in_room Ada
}

is_settled() {
    is_in_room Owl1 || ! kill -0 "$watcher" 2>/dev/null
}

# Whether the room takes the password and no other. If not, Ada sets it again.
admit_watcher() {
    (bot Stranger --room-password barley --seconds 10) || true
    if grep -q "not the room's password" "$scratch/Stranger.log"; then
        bot Owl --room-password "$password" --watch --matches 2 &
        watcher=$!
        started+=("$watcher")
        wait_for 60 "the watcher" is_settled
        is_in_room Owl1 && return
        forget "$watcher"
    fi
    submit_password e
    return 1
}

# The one use of the chat that the server shows, and so the sign that it has the keyboard.
report_watcher() {
    xdotool type '/report Owl1 It hoots'
    xdotool key Return
    soon server_says '.reports | any(.name == "Owl1" and .reason == "It hoots")' reports
}

has_logged() {
    grep -q "$1" "$scratch/server.log"
}

# start_match NUMBER [KEY]: the key leads back to the room, or in it opens or closes a question.
start_match() {
    [[ -z ${2:-} ]] || xdotool key "$2" sleep 1
    xdotool key s
    patience_s=2 soon has_logged "match $1 started: arena, 4 players and 0 AI"
}

is_rated() {
    server_says ".games.arena | .rated == $1 and .sigma < 8.3" profile Ada
}

start_server --set match.speed=40 --set rooms.host_idle_s=3600
mkdir -p "$XDG_DATA_HOME/muster/client"
echo '{players: 4, teams: 2, minutes: 5}' >"$XDG_DATA_HOME/muster/client/lobby.yaml"
start_client --name Ada
wait_for 60 "the login" server_says '.players == 1' status
wait_for 90 "the room" make_room
wait_for 120 "the password" admit_watcher

bot Bot --room-password "$password" --count 3 --matches 2 &
players=$!
started+=("$players")
for name in Bot1 Bot2 Bot3; do
    wait_for 60 "$name" is_in_room "$name"
done
xdotool key Return
wait_for 60 "the chat" report_watcher
xdotool type 'Good luck, all'
xdotool key Return Escape

wait_for 90 "the match" start_match 1
wait_for 180 "the rating" is_rated 1
wait_for 90 "the rematch" start_match 2 Escape
wait_for 180 "the second rating" is_rated 2

for pid in "$players" "$watcher"; do
    wait "$pid" || fail "a bot exited with status $?"
    forget "$pid"
done
# Only Ada has spoken.
expect "$(<"$scratch/Bot.json")" '.matches_finished == 2 and .chat_heard >= 3'
expect "$(<"$scratch/Owl.json")" '.matches_finished == 2 and .ticks_watched > 0 and .chat_heard >= 1'
expect "$(ctl leaderboard arena)" '.leaders | map(.name) == ["Ada"]'
stop_client
stop_server
