# shellcheck shell=bash
# Running all the scripts of tests/tour.

# shellcheck source=tests/support/build.sh
source "$(dirname "${BASH_SOURCE[0]}")/build.sh"
[[ -n ${MUSTER_BUILD:-} ]] || build_for_tests
export MUSTER_BUILD=${MUSTER_BUILD:-$test_build}
mapfile -t tours < <(find "$top/tests/tour" -type f -executable | sort)

# run_tours AT-A-TIME: they mostly wait.
run_tours() {
    # shellcheck disable=SC2016 # The shell inside expands these.
    printf '%s\0' "${tours[@]}" | xargs -0 -n 1 -P "$1" bash -c '
        log=$MUSTER_BUILD/tour-${0##*/}.log
        if timeout 1800 "$0" >"$log" 2>&1 </dev/null; then
            echo "ok ${0##*/}: $(grep -c "^stop " "$log") stops ($SECONDS s)"
        else
            grep -v "^stop " "$log"
            echo "FAILED: ${0##*/}"
            exit 1
        fi'
}
