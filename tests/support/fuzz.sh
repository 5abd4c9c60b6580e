# shellcheck shell=bash
# The fuzzer's build in build-fuzz/, and running one of its targets.

# shellcheck source=deploy/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../deploy/setup.sh"
fuzz_build=$top/build-fuzz
fuzzer=$fuzz_build/tests/fuzz/fuzzer

build_fuzzer() {
    CC=clang configure "$fuzz_build" -Dtests=true -Dfuzz=true -Dclient=disabled -Doptimization=1 \
        -Db_sanitize=address,undefined -Db_lundef=false -Ddebug=false \
        -Dc_args='-g1 -fno-sanitize-recover=all -fsanitize=fuzzer-no-link' &&
        compile "$fuzz_build" tests/fuzz/fuzzer
}

# fuzz TARGET CORPUS [libFuzzer options]: adds fresh seeds to that folder, and mutates what is in it.
fuzz() {
    local target=$1 corpus=$2 log=$fuzz_build/$1.log
    shift 2
    mkdir -p "$corpus" "$fuzz_build/found"
    if "$fuzzer" "$target" sow "$corpus" &>"$log" &&
        UBSAN_OPTIONS=print_stacktrace=1 "$fuzzer" "$target" -timeout=60 -close_fd_mask=1 \
            -artifact_prefix="$fuzz_build/found/$target-" "$@" "$corpus" &>"$log"; then
        grep -aP '^#\d+\tDONE' "$log" |
            awk -v target="$target" '{ printf "%-16s %9d inputs, %5d edges\n", target, substr($1, 2), $4 }'
    else
        grep -avP '^#\d+\t| info ' "$log" | tail -n 120
        echo "FAILED: $target. To repeat it: $fuzzer $target $fuzz_build/found/$target-HASH"
        return 1
    fi
}
