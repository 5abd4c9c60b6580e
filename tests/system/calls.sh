#!/bin/bash
# What scripts rely on: help, versions, exit statuses and the fields of JSON.
# shellcheck source=tests/support/system.sh
source "$(dirname "$0")/../support/system.sh"

# exits STATUS WORDS PROGRAM [ARGUMENT...]: it says the words on standard error.
exits() {
    local status=0
    timeout 60 "$build/$3" "${@:4}" >/dev/null 2>"$scratch/said" || status=$?
    [[ $status == "$1" && $(cat "$scratch/said") == *"$2"* ]] ||
        fail "${*:3}: expected $1 and \"$2\", got $status: $(cat "$scratch/said")"
}

for program in musterd musterctl muster-sim muster-bot muster; do
    [[ $("$build/$program" --help) == *Examples* ]] || fail "$program has no examples"
    [[ $("$build/$program" --version) == "$program "[0-9]* ]] || fail "$program has no version"
    exits 2 --help "$program" --no-such-option
done
[[ $(ldd "$build/musterd") != *SDL* ]] || fail "musterd links SDL"
[[ $(ldd "$build/muster") != *sqlite* ]] || fail "muster links SQLite"

exits 2 arena muster-sim run chess
exits 2 hard muster-sim run arena --ai brutal
exits 2 '5, 10, 20' muster-sim run arena --minutes 7
exits 2 --connect muster-bot
exits 2 match.speed musterd --set match.sped=2
exits 1 "$scratch" musterctl --data "$scratch" status
expect "$("$build/muster-sim" run arena --players 4 --teams 2 --minutes 5 --ai hard,easy --json)" '
    .ticks == 6000 and .finished and .winner == 0 and (.hash | length) == 16 and
    .tick_us_mean > 0 and .tick_us_p99 > 0 and .ai_us_max > 0'
expect "$("$build/muster-sim" run arena --ticks 10 --json)" '.ticks == 10 and .winner == null'

start_server --set server.name=Calls
exits 1 'another server' musterd --data "$scratch/server" --listen 127.0.0.1:0
exits 1 'in use' musterd --data "$scratch/second" --listen "$address" --set http.listen=off
exits 1 Nobody musterctl --data "$scratch/server" profile Nobody
[[ $(stat -c %a "$scratch/server/server.key") == 600 ]] || fail "others can read the key"
grep -q 'key SHA256:' "$scratch/server.log" || fail "the log has no fingerprint"
stop_server
