# shellcheck shell=bash
# For benchmarks: the optimised build, and figures beside their targets.

# shellcheck source=deploy/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../deploy/setup.sh"
install_packages tests
"$top/deploy/run" build
MUSTER_BUILD=$top/build
# shellcheck source=tests/support/system.sh
source "$top/tests/support/system.sh"
# shellcheck disable=SC2034 # The benchmarks exit with it.
missed=0

# figure WHAT VALUE UNIT [<= | >=] [TARGET]
figure() {
    local verdict=
    if (($# > 3)); then
        verdict="target $4 $5: met"
        if ! jq -en "$2 $4 $5" >/dev/null; then
            verdict="target $4 $5: MISSED"
            # shellcheck disable=SC2034
            missed=1
        fi
    fi
    LC_ALL=C printf '%-58s %9.2f %-6s %s\n' "$1" "$2" "$3" "$verdict"
}

cpu_ns() {
    cat /proc/"$1"/task/*/schedstat | jq -Rn '[inputs | split(" ")[0] | tonumber] | add'
}

# build_for_benchmarks TARGET...: optimised, in build-bench/.
build_for_benchmarks() {
    configure "$top/build-bench" -Dtests=true -Dclient=auto
    compile "$top/build-bench" "$@"
}

# bench_program PATH [ARGUMENT...]: builds one of tests/bench/*.c, and runs it.
bench_program() {
    build_for_benchmarks "tests/$1"
    "$top/build-bench/tests/$1" "${@:2}"
}
