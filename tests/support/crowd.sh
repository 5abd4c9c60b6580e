# shellcheck shell=bash
# A server that is kept busy by visitors of every kind, a round at a time.
# shellcheck source=tests/support/system.sh
source "$(dirname "${BASH_SOURCE[0]}")/system.sh"

# An address of its own, so that the port is free.
http_host=127.$((RANDOM % 254 + 1)).$((RANDOM % 254 + 1)).1
http_port=27601
declare -A visitors

# start_busy_server [musterd options]: a five-minute match takes 15 s.
start_busy_server() {
    start_server --set match.speed=20 --set matchmaking.fill_after_s=1 --set spectators.delay_s=20 \
        --set match.abandon_after_s=3 --set "http.listen=$http_host:$http_port" "$@"
}

# arrive NAME [muster-bot options]
arrive() {
    local name=$1
    shift
    "$build/muster-bot" --connect "$address" --name "$name" --minutes 5 --json "$@" \
        >"$scratch/$name.json" 2>>"$scratch/bots.log" &
    visitors[$name]=$!
    started+=($!)
}

# depart NAME FILTER: waits for it, and holds its summary to the jq filter.
depart() {
    wait "${visitors[$1]}" || fail "$1 exited with status $?"
    forget "${visitors[$1]}"
    expect "$(<"$scratch/$1.json")" "$2"
    unset "visitors[$1]"
}

# vanish NAME: without a word to the server.
vanish() {
    kill -KILL "${visitors[$1]}"
    wait "${visitors[$1]}" 2>/dev/null || true
    forget "${visitors[$1]}"
    unset "visitors[$1]"
}

fetch_page() {
    local connection
    exec {connection}<>"/dev/tcp/$http_host/$http_port"
    printf 'GET %s HTTP/1.0\r\n\r\n' "$1" >&"$connection"
    cat <&"$connection"
    exec {connection}>&-
}

operate() {
    local command
    for command in status matches players reports bans; do
        ctl "$command" >/dev/null
    done
    ctl leaderboard arena --bots >/dev/null
    [[ $(fetch_page /metrics) == *muster_players* ]] || fail "no metrics"
    [[ $(fetch_page /healthz) == HTTP/1.?\ 200* ]] || fail "not healthy"
}

# operate_while NAME
operate_while() {
    while kill -0 "${visitors[$1]}" 2>/dev/null; do
        operate
        sleep 1
    done
}

# is_playing NAME
is_playing() {
    server_says "any(.matches[] | select(.tick > 200) | .seats[]; .name == \"$1\" and .connected)" \
        matches
}

# is_gone NAME
is_gone() {
    server_says "all(.matches[].seats[]; .name != \"$1\")" matches &&
        server_says "all(.players[]; .name != \"$1\")" players
}

# run_round NUMBER REGULARS: regulars play quick matches, a room chats and plays before a watcher,
# and two newcomers play, of whom one vanishes, comes back, vanishes again and is forgotten.
run_round() {
    local room=(--room "Room $1" --players 3 --say "Round $1") new=New$1x flaky=Flaky$1x
    arrive Regular --count "$2" --players 4
    arrive Guest --count 2 "${room[@]}"
    arrive Watcher --watch "${room[@]}"
    arrive "$new" --scenario tutorial --seconds 6
    arrive "$flaky" --players 2
    wait_for 60 "the room" server_says '[.players[] | select(.where == "room")] | length == 3' players
    arrive Latecomer "${room[@]}"
    wait_for 60 "a newcomer's match" is_playing "${flaky}1"
    vanish "$flaky"
    arrive "$flaky" --players 2 --seconds 60
    ctl say "Round $1 has begun" >/dev/null
    ctl mute Regular1 --for 1m >/dev/null
    ctl unmute Regular1 >/dev/null
    sleep 2
    vanish "$flaky"
    operate_while Regular
    depart Regular '.matches_finished > 0 and .commands_sent > 0'
    depart Guest '.matches_finished == 1 and .chat_heard > 0'
    depart Latecomer '.matches_finished == 1'
    depart Watcher '.ticks_watched > 0'
    depart "$new" '.bots == 1'
    wait_for 60 "the abandoned match to end" is_gone "${flaky}1"
    wait_for 60 "the tutorial to end" is_gone "${new}1"
    ctl profile Guest1 >/dev/null
    ctl reload >/dev/null
    ctl backup "$scratch/backup" >/dev/null
    rm "$scratch/backup"
    ctl forget "${flaky}1" --yes >/dev/null
}
