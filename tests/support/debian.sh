# shellcheck shell=bash
# For tests that install Muster, or make a Debian 12 of their own from this machine's mirror.

# shellcheck source=deploy/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../deploy/setup.sh"
export PATH=$PATH:/usr/sbin:/sbin
MUSTER_BUILD=/usr/bin
# shellcheck source=tests/support/system.sh
source "$top/tests/support/system.sh"

# Starts the test again as root, which chroots need.
become_root() {
    ((EUID != 0)) || return 0
    rm -rf "$scratch"
    exec sudo "$0"
}

debian_mirror() {
    # shellcheck disable=SC2016 # apt fills it in.
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p | grep . ||
        fail "apt knows no mirror of Debian: run apt-get update"
}

# make_debian FOLDER
make_debian() {
    local mirror
    mirror=$(debian_mirror)
    debootstrap --variant=minbase bookworm "$1" "$mirror" >"$scratch/debootstrap.log" 2>&1
}

# serve COMMAND...: as start_server, but with the command that leads to an installed musterd.
serve() {
    : >"$scratch/ready"
    "$@" --listen 127.0.0.1:0 --set http.listen=off --set match.speed=20 \
        >"$scratch/ready" 2>>"$scratch/server.log" &
    server=$!
    started+=("$server")
    wait_for 30 "the server" grep -q '^listening on ' "$scratch/ready"
    address=$(sed -n 's/^listening on //p' "$scratch/ready")
}

# answers FILTER COMMAND...: the command succeeds, and the jq filter is true of what it prints.
answers() {
    local answer
    answer=$("${@:2}")
    expect "${answer:-null}" "$1"
}

# play_match COMMAND...: the command leads to an installed muster-bot.
play_match() {
    answers '.matches_finished == 1' \
        "$@" --connect "$address" --count 4 --players 4 --minutes 5 --seconds 120 --json
}
