#!/bin/bash
# A new player finishes the tutorial in the real window, by pointer and keys alone, and the server
# records the win.

# shellcheck source=tests/support/window.sh
source "$(dirname "$0")/../support/window.sh"

patience_s=2
goal_line=(150 80)
# A click on the goal brings its marked tile to the first pixel, and one on the minimap brings that
# place to the second.
marked_tile=(640 300)
looked_at_tile=(640 360)
tower_site_on_minimap=(107 639)
mage_button=(466 678)
build_button=(756 678)
first_upgrade=(530 505)

# look X Y: the camera glides, which the server cannot tell of. A click that misses is repeated.
look() {
    click 1 "$@"
    sleep 0.6
}

# order_to_mark FILTER
order_to_mark() {
    look "${goal_line[@]}"
    click 3 "${marked_tile[@]}"
    soon seat_is "$1"
}

scout() {
    click 1 "${first_slot[@]}"
    order_to_mark '.skills == 4'
}

# The mage's button also puts away whatever an earlier try left open.
look_at_tower_site() {
    click 1 "${mage_button[@]}"
    look "${tower_site_on_minimap[@]}"
}

has_won() {
    server_says '.games.arena.won == 1' profile Ada
}

is_over() {
    server_says '.matches == 0' status
}

# The server tells of neither towers nor upgrades, but only the two of them bring the last fight.
build_and_upgrade() {
    is_over && return
    look_at_tower_site
    click 1 "${build_button[@]}"
    click 1 "${first_place[@]}"
    click 1 "${looked_at_tile[@]}"
    soon is_over && return
    look_at_tower_site
    click 1 "${looked_at_tile[@]}"
    click 1 "${first_upgrade[@]}"
    soon is_over
}

start_server --set match.speed=5
start_client --name Ada --play arena --scenario tutorial
wait_for 60 "the tutorial" seat_is '.tiles == 7 and .gold == 0 and .skills == 2'

wait_for 60 "the first capture" order_to_mark '.tiles >= 8'
wait_for 60 "the walk, and gold from the mine" order_to_mark '.gold > 0'
wait_for 60 "the wolf's defeat" order_to_mark '.level >= 2'
learn_and_summon_goblin
wait_for 60 "the scouting, and its gift of a skill" scout
wait_for 90 "the tower, its upgrade and the pack's defeat" build_and_upgrade
wait_for 30 "the win" has_won
stop_client
