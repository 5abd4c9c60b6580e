#!/bin/bash
# muster-sim records a match and verifies it, and says what is wrong with a file that is not whole.
# shellcheck source=tests/support/system.sh
source "$(dirname "$0")/../support/system.sh"

sim=$build/muster-sim
replay="$scratch/my duel.replay"

# refused STATUS WORDS ARGUMENT...
refused() {
    local expected=$1 words=$2 status=0
    shift 2
    "$sim" "$@" >/dev/null 2>"$scratch/said" || status=$?
    ((status == expected)) || fail "$* exited with $status"
    grep -qF "$words" "$scratch/said" || fail "$* said: $(<"$scratch/said")"
}

hash=$("$sim" run arena --minutes 5 --seed 4 --json | jq .hash)
expect "$("$sim" run arena --minutes 5 --seed 4 --record "$replay" --json)" ".hash == $hash"
expect "$("$sim" verify "$replay" --json)" ".hash == $hash and .ticks == 6000 and .finished"
[[ $(stat -c %a "$replay") == 600 ]] || fail "others can read the replay"

size=$(stat -c %s "$replay")
head -c $((size * 2 / 3)) "$replay" >"$scratch/cut.replay"
expect "$("$sim" verify "$scratch/cut.replay" --json)" \
    '.verified and .ticks > 2000 and .ticks < 6000 and .finished == false'

cp "$replay" "$scratch/damaged.replay"
printf 'spoilt' | dd of="$scratch/damaged.replay" bs=1 seek=$((size / 2)) conv=notrunc status=none
refused 1 "damaged after tick" verify "$scratch/damaged.replay"
refused 1 "not a replay" verify "$0"
refused 1 "No such file" verify "$scratch/absent.replay"
refused 2 "takes a replay file" verify
refused 1 "cannot write" run arena --record "$scratch/absent/duel.replay"
refused 1 "No space left" run arena --ticks 100 --record /dev/full
refused 2 "is for run" lint --record "$replay"

# A mod's replay needs no mod, and a scenario's no scenario.
mkdir -p "$scratch/mod/arena"
printf 'mage:\n  health: 777\n' >"$scratch/mod/arena/units.yaml"
hash=$("$sim" run arena --scenario wyrm_hunt --ticks 901 --rules "$scratch/mod" \
    --record "$replay" --json | jq .hash)
expect "$("$sim" verify "$replay" --json)" ".hash == $hash and .ticks == 901"
