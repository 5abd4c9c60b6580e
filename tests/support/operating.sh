# shellcheck shell=bash
# For tests of what an operator sees.
# shellcheck source=tests/support/system.sh
source "$(dirname "${BASH_SOURCE[0]}")/system.sh"

top=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

logged() {
    grep -qF -- "$1" "$scratch/server.log"
}

# page PATH: the whole answer, from a server that was started with http.listen=127.0.0.1:0.
page() {
    local port
    port=$(grep -o 'HTTP port [0-9]*' "$scratch/server.log" | tail -n 1)
    exec 9<>"/dev/tcp/127.0.0.1/${port##* }"
    printf 'GET %s HTTP/1.0\r\n\r\n' "$1" >&9
    timeout 30 cat <&9 | tr -d '\r'
    exec 9<&-
}

metrics() {
    page /metrics | sed '1,/^$/d'
}

# The queries of the dashboard, one a line.
dashboard_queries() {
    jq -r '.. | .expr? // empty' "$top/deploy/monitoring/dashboard.json"
}
