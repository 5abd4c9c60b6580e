# shellcheck shell=bash
# Floods at a server on which a match is running.
# shellcheck source=tests/support/crowd.sh
source "$(dirname "${BASH_SOURCE[0]}")/crowd.sh"

# shellcheck disable=SC2034 # For the scripts that source this.
flood_kinds=(junk greetings queries half-open stalled handshakes commands)

start_match() {
    start_server --set matchmaking.fill_after_s=1
    arrive Steady --count 4 --players 4 --minutes 20
    wait_for 60 "the match" server_says '.matches[0].players == 4' matches
}

# flood KIND [its options]: sets $tally.
flood() {
    tally=$("${flood_build:-$build}/tests/floods/flood" --connect "$address" --kind "$@")
    expect "$tally" '.reached > 0 and .amplified == 0'
}

can_join() {
    "$build/muster-bot" --connect "$address" --name Later --seconds 2 --json 2>/dev/null |
        jq -e '.bots == 1' >/dev/null
}

# Nobody in the match lost their link, and the server has room again.
finish_match() {
    kill "${visitors[Steady]}"
    depart Steady '.bots == 4 and .rejoins == 0 and .commands_sent > 0'
    wait_for 60 "room for a new player" can_join
    stop_server
}
