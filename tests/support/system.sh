# shellcheck shell=bash
# For tests of real processes. It gives a scratch folder, and ends whatever the test started.
set -euo pipefail

build=${MUSTER_BUILD:?set MUSTER_BUILD to the folder of the programs}
scratch=$(mktemp -d)
export XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config
export LANGUAGE=en
# There is no such driver, so a client runs silent and synthesises nothing.
export SDL_AUDIODRIVER=none
started=()

clean_up() {
    local status=$? pid
    for pid in "${started[@]}"; do
        kill "$pid" 2>/dev/null || continue
        timeout 10 tail --pid "$pid" -s 0.05 -f /dev/null || kill -KILL "$pid"
    done
    ((status == 0)) || tail -n 20 "$scratch"/*.log >&2 2>/dev/null || true
    rm -rf "$scratch"
}
trap clean_up EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# wait_for SECONDS WHAT COMMAND...
wait_for() {
    local deadline=$((SECONDS + $1)) what=$2
    shift 2
    until "$@"; do
        ((SECONDS < deadline)) || fail "timed out waiting for $what"
        sleep 0.1
    done
}

# start_server [musterd options]: sets $server to its process and $address to where it listens.
start_server() {
    : >"$scratch/ready"
    "$build/musterd" --data "$scratch/server" --listen "${address:-127.0.0.1:0}" \
        --set http.listen=off "$@" >"$scratch/ready" 2>>"$scratch/server.log" &
    server=$!
    started+=("$server")
    wait_for 30 "the server" grep -q '^listening on ' "$scratch/ready"
    address=$(sed -n 's/^listening on //p' "$scratch/ready")
}

# forget PID: it has been waited for, so its id may be someone else's.
forget() {
    local i
    for i in "${!started[@]}"; do
        [[ ${started[i]} != "$1" ]] || unset 'started[i]'
    done
}

stop_server() {
    kill "$server"
    wait "$server" || fail "the server exited with status $?"
    forget "$server"
}

ctl() {
    "$build/musterctl" --data "$scratch/server" --json "$@"
}

# server_says FILTER COMMAND...: whether the jq filter is true of musterctl's answer.
server_says() {
    local filter=$1
    shift
    ctl "$@" | jq -e "$filter" >/dev/null
}

# expect JSON FILTER (jq finds any filter true of no input, as from a command that failed)
expect() {
    [[ -n $1 ]] || fail "expected $2 of nothing"
    jq -e "$2" <<<"$1" >/dev/null || fail "expected $2 of $1"
}

# Starts an X server of the test's own, and sets DISPLAY.
start_display() {
    Xvfb -displayfd 1 -noreset -screen 0 "${display_size:-1280x720}x24" -nolisten tcp >"$scratch/display" 2>"$scratch/xvfb.log" &
    started+=($!)
    wait_for 30 "the display" test -s "$scratch/display"
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY
}
