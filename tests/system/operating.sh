#!/bin/bash
# An operator's day: settings, reloads, draining, the log, metrics, and what systemd is told.
# shellcheck source=tests/support/operating.sh
source "$(dirname "$0")/../support/operating.sh"

config="$scratch/mes réglages/musterd.yaml"
mkdir "${config%/*}"

has() {
    [[ $1 == *"$2"* ]] || fail "expected \"$2\" in: $1"
}

# refused WORDS COMMAND...: it exits with 1, and says the words.
refused() {
    local said status=0
    said=$("${@:2}" 2>&1) || status=$?
    ((status == 1)) || fail "${*:2} exited with status $status: $said"
    has "$said" "$1"
}

bot() {
    timeout 200 "$build/muster-bot" --connect "$address" --keys "$scratch/keys" --minutes 5 "$@"
}

table() {
    "$build/musterctl" --data "$scratch/server" "$@"
}

the_printed_pages_are_fresh() {
    diff <("$build/musterd" --print-example) "$top/deploy/musterd.yaml" ||
        fail "deploy/musterd.yaml is stale: see musterd --print-example"
    diff <("$build/musterd" --print-reference) \
        <(sed -n '/^| Setting | Default/,/^$/p' "$top/docs/settings.md" | grep .) ||
        fail "docs/settings.md is stale: see musterd --print-reference"
    printf 'games:\n  scenarios:\n  - campaign\n  - tutoral\n' >"$config"
    refused 'musterd.yaml:4: games.scenarios[1]: no scenario named "tutoral" (did you mean "tutorial"?' \
        "$build/musterd" --config "$config" --check-config
}

a_reload_applies_all_or_nothing() {
    printf 'server: {name: Den, password: hunter2}\nmatch: {abandon_after_s: 9}\n' >"$config"
    expect "$(ctl reload)" '. == {applied: ["server.name", "server.password"],
        need_restart: ["match.abandon_after_s"]}'
    refused password bot
    printf 'server: {password: ""}\nlimits: {matches: 0}\n' >"$config"
    refused 'musterd.yaml:2: limits.matches: 0 is out of range' ctl reload
    refused password bot
    printf 'access: {registration: closed}\nlog: {format: json}\n' >"$config"
    kill -HUP "$server"
    wait_for 30 "the reload" logged '"message":"reloaded the settings"'
    refused 'no new players' bot
    tail -n 1 "$scratch/server.log" | jq -e '.level == "info" and (.time | fromdate) > 0' >/dev/null
    : >"$config"
    has "$(table reload)" 'access.registration | log.format'
    logged "uid $UID: reload (refused)" || fail "a refused reload was not logged"
    ! logged hunter2 || fail "the log has the password"
}

a_drain_lets_a_match_finish() {
    bot --json >"$scratch/bot.json" &
    local player=$!
    started+=("$player")
    wait_for 60 "a match" server_says '.matches == 1' status
    expect "$(ctl drain)" '.draining'
    refused 'no new matches' bot --name Late
    has "$(page /readyz)" $'503 Service Unavailable'
    has "$("$build/musterd" --data "$scratch/server" --check-health)" 'not ready: draining'
    expect "$(ctl drain --wait)" '. == {draining: true, matches: 0}'
    server_says '.matches == 0' status || fail "the wait ended before the match"
    wait "$player" || fail "the bot's match did not finish"
    forget "$player"
    expect "$(<"$scratch/bot.json")" '.matches_finished == 1'
    has "$(table undrain)" 'draining  no'
    has "$(page /readyz)" '200 OK'
    logged "uid $UID: drain" || fail "the drain was not logged"
}

the_metrics_have_all_that_is_named() {
    local name
    metrics >"$scratch/metrics"
    while read -r name; do
        grep -q "^${name}[ {]" "$scratch/metrics" || fail "there is no metric $name"
    done < <({ dashboard_queries && cat "$top/deploy/monitoring/alerts.yaml"; } |
        grep -oE '\b(muster|process)_[a-z_]+')
    for name in 'muster_refusals_total{reason="password"} 2' 'muster_failed_reloads_total 1' \
        'muster_refusals_total{reason="closed"} 1' 'muster_logins_total 2' \
        'muster_tick_duration_seconds_count [1-9][0-9]*'; do
        grep -qx "$name" "$scratch/metrics" || fail "the metrics lack $name"
    done
}

backups_and_restores_are_logged() {
    expect "$(ctl backup "$scratch/a.backup")" '.accounts == 2'
    wait_for 30 "the backup's line" logged "uid $UID: backup $scratch/a.backup"
    stop_server
    refused 'no server is running' "$build/musterd" --data "$scratch/server" --check-health
    has "$(table restore "$scratch/a.backup")" fingerprint
    start_server
    logged ": restore $scratch/a.backup" || fail "the restore was not logged"
    stop_server
}

heard() {
    grep -q "$1" "$scratch/notices"
}

systemd_is_told() {
    timeout 250 python3 -u -c '
import socket, sys
listener = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
listener.bind(sys.argv[1])
while True:
    print(listener.recv(4096).decode())' "$scratch/notify" >"$scratch/notices" &
    started+=($!)
    wait_for 30 "the listener" test -S "$scratch/notify"
    NOTIFY_SOCKET=$scratch/notify WATCHDOG_USEC=600000 start_server
    wait_for 30 "the watchdog" heard '^WATCHDOG=1$'
    ctl drain >/dev/null
    wait_for 30 "the status" heard '^STATUS=not ready: draining.*players: 0, matches: 0$'
    ctl reload >/dev/null
    stop_server
    wait_for 30 "the stop" heard '^STOPPING=1$'
    has "$(grep -v 'WATCHDOG\|STATUS' "$scratch/notices" | sed 's/=.*//' | xargs)" \
        'READY RELOADING MONOTONIC_USEC READY STOPPING'
}

# For a server whose output cannot be read. The caller redirects it.
start_unheard() {
    "$build/musterd" --data "$scratch/server" --listen 127.0.0.1:0 --set http.listen=off &
    server=$!
    started+=("$server")
}

answers() {
    ctl status >/dev/null 2>&1
}

closed_descriptors_are_not_reused() {
    local fd
    start_unheard <&- >&- 2>&-
    wait_for 30 "the server" answers
    for fd in 0 1 2; do
        [[ $(readlink "/proc/$server/fd/$fd") == /dev/null ]] || fail "descriptor $fd was reused"
    done
    stop_server
}

a_bad_log_pipe_stalls_nothing() {
    mkfifo "$scratch/pipe"
    exec 8<>"$scratch/pipe"
    dd if=/dev/zero of="$scratch/pipe" oflag=nonblock bs=4096 2>/dev/null || true
    start_unheard &>"$scratch/pipe" 8<&-
    wait_for 30 "the server with a full pipe" answers
    expect "$(ctl say Hello)" '.reached == 0'
    stop_server
    start_unheard &>"$scratch/pipe" 8<&-
    wait_for 30 "the server" answers
    exec 8<&-
    wait_for 30 "the count" server_says '.dropped_log_lines > 0' status
    stop_server
}

the_printed_pages_are_fresh
: >"$config"
start_server --config "$config" --set http.listen=127.0.0.1:0 --set match.speed=50 \
    --set matchmaking.fill_after_s=0
a_reload_applies_all_or_nothing
a_drain_lets_a_match_finish
the_metrics_have_all_that_is_named
backups_and_restores_are_logged
systemd_is_told
closed_descriptors_are_not_reused
a_bad_log_pipe_stalls_nothing
