#!/bin/bash
# Each fuzz target takes its seeds, and a fixed count of mutations from a fixed seed.
set -euo pipefail
# shellcheck source=tests/support/fuzz.sh
source "$(dirname "$0")/../support/fuzz.sh"

build_fuzzer
targets=$("$fuzzer" list)
rm -rf "$fuzz_build/quick"
status=0
while read -r target runs; do
    ((runs > 0)) || continue
    fuzz "$target" "$fuzz_build/quick/$target" -seed="${MUSTER_SEED:-1}" -runs="$runs" || status=1
done <<<"$targets"
exit $status
