#!/bin/bash
# Two matches outlast kill -9 and SIGTERM. Their bots come back by themselves and finish them.
# shellcheck source=tests/support/crashes.sh
source "$(dirname "$0")/../support/crashes.sh"

server_options=(--set match.speed=20 --set matchmaking.fill_after_s=600)
start_server "${server_options[@]}"
start_bots Bot --count 8 --players 4
# How far back a crash goes depends on the machine's load, so tests/long kills holds it to a second.
for stop in 'KILL 500 6000' 'TERM 1500 0' 'KILL 2500 6000'; do
    read -r signal tick back <<<"$stop"
    wait_for 90 "tick $tick" server_says ".matches | length == 2 and all(.players == 4 and .tick > $tick)" matches
    restart "$signal" "$back"
done
await_bots
expect "$(<"$scratch/Bot.json")" '.matches_finished == 2 and .rejoins >= 24'
expect_counted_once 2
expect_replay_verifies 1
expect_replay_verifies 2
stop_server
