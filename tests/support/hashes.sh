# shellcheck shell=bash
# Compares a simulation with the hashes that are pinned in tests/match/hashes.

# shellcheck source=deploy/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../deploy/setup.sh"

# check_hashes MUSTER-SIM
check_hashes() {
    local pinned options found status=0
    while read -r pinned options; do
        # shellcheck disable=SC2086 # The options are words.
        found=$("$1" run $options --json | jq -r .hash)
        echo "$found $options"
        [[ $found == "$pinned" ]] || status=1
    done < <(grep -v '^#' "$top/tests/match/hashes")
    ((status == 0)) || echo "These differ from tests/match/hashes." >&2
    return $status
}

# check_hashes_with COMPILER OPTIMISATION
check_hashes_with() {
    local folder status=0
    folder=$(mktemp -d)
    echo "$1 -O$2"
    CC=$1 configure "$folder" -Dclient=disabled -Dwerror=true -Ddebug=false "-Doptimization=$2" &&
        compile "$folder" muster-sim && check_hashes "$folder/muster-sim" || status=1
    rm -rf "$folder"
    return $status
}
