# shellcheck shell=bash
# For tests that need a network. The test starts again in a network namespace of its own, so that
# nothing it sends or listens on touches the real one. It needs root, or user namespaces.
set -euo pipefail

if [[ ${MUSTER_NAMESPACE:-} != "$(readlink /proc/self/ns/net)" ]]; then
    # shellcheck source=tests/support/build.sh
    source "$(dirname "${BASH_SOURCE[0]}")/build.sh"
    install_packages long
    [[ -n ${MUSTER_BUILD:-} ]] || build_for_tests
    export MUSTER_BUILD=${MUSTER_BUILD:-$test_build} PATH=$PATH:/usr/sbin
    as_root=()
    ((EUID == 0)) || as_root=(--map-root-user)
    # shellcheck disable=SC2016 # The shell inside expands these.
    exec unshare "${as_root[@]}" --net --mount \
        bash -c 'MUSTER_NAMESPACE=$(readlink /proc/self/ns/net) exec "$0"' "$0"
fi

# shellcheck source=tests/support/window.sh
source "$(dirname "${BASH_SOURCE[0]}")/window.sh"

ip link set lo up
# Xvfb cannot tell from in here which displays are taken, and would replace their sockets.
mkdir -p /tmp/.X11-unix
mount -t tmpfs -o mode=1777 displays /tmp/.X11-unix
# Nor may two that took the same number compile their keymaps into one file.
mount -t tmpfs keymaps /var/lib/xkb

has_own_network() {
    [[ $(readlink "/proc/$1/ns/net") != "$MUSTER_NAMESPACE" ]]
}

# add_machine VARIABLE: sets it to a process that holds another namespace. This machine is $$.
add_machine() {
    unshare --net sleep 3600 &
    started+=($!)
    printf -v "$1" %s $!
    wait_for 10 "a namespace" has_own_network $!
    on $! ip link set lo up
}

# on MACHINE COMMAND...
on() {
    nsenter --net --target "$@"
}

# start_on MACHINE COMMAND...: in the background, until the test ends.
start_on() {
    nsenter --net --target "$@" &
    started+=($!)
}

# cable NAME MACHINE ADDRESS MACHINE ADDRESS: each gets an interface of that name, in one /24.
cable() {
    ip link add name "$1" netns "$2" type veth peer name "$1" netns "$4"
    on "$2" ip address add "$3/24" dev "$1"
    on "$4" ip address add "$5/24" dev "$1"
    on "$2" ip link set dev "$1" up
    on "$4" ip link set dev "$1" up
}

# Counts the datagrams that this machine sends to others.
count_datagrams() {
    nft -f - <<<'table ip tally {
        chain out { type filter hook output priority 0; oifname != "lo" ip protocol udp counter; }
    }'
}

has_sent_nothing() {
    nft list table ip tally | grep 'packets 0 ' >/dev/null
}

# From the main menu to the links.
host_for_friends() {
    on_screen Welcome
    xdotool type Ada
    xdotool key Escape
    on_screen
    xdotool key h
    on_screen "Host for friends"
    xdotool key Return
    on_screen "Invite your friends"
}

# copies KEY PATTERN: whether that key copies a link of that pattern. Sets $link.
copies() {
    xdotool key "$1"
    sleep 0.3
    link=$(timeout 5 xclip -o -selection clipboard 2>/dev/null) && [[ $link =~ $2 ]]
}

hosted_says() {
    "$build/musterctl" --data "$XDG_DATA_HOME/muster/hosted" --json players | jq -e "$1" >/dev/null
}

# friend_follows_link MACHINE: with no window and no question, Bob gets into the host's room.
friend_follows_link() {
    start_on "$1" env XDG_DATA_HOME="$scratch/friend" SDL_VIDEODRIVER=offscreen \
        ASAN_OPTIONS=detect_leaks=0 "$build/muster" --size 360x360 --name Bob "$link" \
        2>"$scratch/friend.log"
    local friend=$!
    wait_for 60 "the friend in the room" \
        hosted_says '[.players[] | select(.where == "room") | .name] | sort == ["Ada", "Bob"]'
    end_process "$friend"
}

end_process() {
    kill "$1"
    wait "$1" || true
    forget "$1"
}
