# shellcheck shell=bash
# Counting what passed and what failed.

passed=0
failed=0
failures=()

note_failure() {
    failed=$((failed + ${2:-1}))
    failures+=("$1")
}

# run_script FILE: counts as one test.
run_script() {
    local started=$SECONDS
    echo "== ${1##*/}"
    if timeout --kill-after 10 "${script_limit_s:?}" "$1" </dev/null; then
        passed=$((passed + 1))
        echo "ok ${1##*/} ($((SECONDS - started)) s)"
    else
        note_failure "${1##*/}"
    fi
}

finish() {
    ((failed == 0)) || printf 'FAILED: %s\n' "${failures[@]}"
    echo "$passed passed, $failed failed"
    exit $((failed > 0))
}
