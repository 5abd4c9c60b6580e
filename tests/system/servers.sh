#!/bin/bash
# Getting to a server in the real window: by a link, with a password, past a changed key, by a link
# code, and back after a kick. Also replay files, and queries read by quakestat.

# shellcheck source=tests/support/window.sh
source "$(dirname "$0")/../support/window.sh"

# Pixels of a 640x720 window, which draws faster.
key_box=(160 490)
accept_button=(215 540)
account_button=(320 436)

files=$XDG_DATA_HOME/muster/client
export MUSTER_SERVER_PASSWORD='open sesame'

pinned_key() {
    awk '{ print $2 }' "$files/pins"
}

server_key() {
    grep -o 'SHA256:[A-Za-z0-9+/]*' "$scratch/server.log" | tail -n 1
}

is_in() {
    server_says 'any(.players[]; .name == "Ada")' players
}

# ends STATUS WORDS ARGUMENT...: a run that nobody watches ends with that status, and says that.
ends() {
    local wanted=$1 words=$2 status=0
    shift 2
    SDL_VIDEODRIVER=offscreen ASAN_OPTIONS=detect_leaks=0 timeout 60 "$build/muster" \
        --size 360x360 --seconds 1 "$@" >"$scratch/run.log" 2>&1 || status=$?
    ((status == wanted)) || fail "muster $* exited with status $status"
    grep -qF "$words" "$scratch/run.log" || fail "muster $* did not say \"$words\""
}

"$build/muster-sim" run arena --ticks 100 --record "$scratch/a.replay" >/dev/null
ends 0 "frames a second" --replay "$scratch/a.replay" --screenshot "$scratch/replay.png"
[[ -s $scratch/replay.png ]] || fail "the replay left no screenshot"
ends 1 "$0" --replay "$0"

start_server --set server.name=Den
first_key=$(server_key)

ends 2 "key is cut off" "muster://$address/?key=abc"
ends 2 "not a muster:// link" "$scratch/a.replay"
ends 1 "does not have the key" "muster://$address/?key=$(printf 'A%.0s' {1..43})"
[[ ! -e $files/pins ]] || fail "a key that the link did not name was pinned"

open_client --size 640x720 " \"MUSTER://$address/?key=$first_key/\" "
on_screen Password
answer "$MUSTER_SERVER_PASSWORD"
on_screen "Your name"
server_says '.players == 0' status || fail "an account was made unasked"
answer Ada
on_screen
is_in || fail "the player is not on the server"
[[ $(pinned_key) == "$first_key" ]] || fail "the key was not pinned"
[[ $(stat -c %a "$files/servers.yaml") == 600 ]] || fail "others can read the kept password"
quakestat -P -R -raw '|' -a2s "$address" >"$scratch/query.log"
grep -q "^A2S|$address|Den|arena,landing,cannae,dreams,planet|255|1|" "$scratch/query.log" || fail "quakestat read no info"
grep -q 'players_max=4000' "$scratch/query.log" || fail "quakestat read no rules"

ctl kick Ada >/dev/null
on_screen "Not connected"
stop_server
rm "$scratch/server/server.key"
start_server
xdotool key Return
on_screen "The server's key"
# That was the link's key, and there is no way past it. By its address, the pin has its say.
xdotool key Escape
on_screen Servers
xdotool key Return
on_screen "The server's key"
# Enter never accepts, even with the box ticked.
click 1 "${key_box[@]}"
xdotool key Return
on_screen Servers
answer "muster://$address/?key=$(server_key)"
on_screen "The server's key"
# Nor does the button without the box.
click 1 "${accept_button[@]}"
xdotool key Escape
on_screen Servers
[[ $(pinned_key) == "$first_key" ]] || fail "the pin was replaced unasked"

xdotool key Return
on_screen "The server's key"
code=$(ctl rekey Ada | jq -r .code)
click 1 "${key_box[@]}"
click 1 "${accept_button[@]}"
# The kept password was for the old key.
on_screen Password
[[ $(pinned_key) == "$(server_key)" ]] || fail "the new key was not pinned"
answer "$MUSTER_SERVER_PASSWORD"
on_screen "Your name"
click 1 "${account_button[@]}"
on_screen "Link this device"
answer "$code"
on_screen
is_in || fail "the code did not lead to the account"
stop_client

unset MUSTER_SERVER_PASSWORD
stop_server
start_server
open_client --size 360x640 --connect "$address"
wait_for 60 "the player's return, with no question asked" is_in
quakestat -P -raw '|' -a2s "$address" | grep '^Ada|' >/dev/null || fail "quakestat read no players"
stop_client
