#!/bin/bash
# A little of each flood breaks no link, and draws no more than it sent to an unproved address.
# shellcheck source=tests/support/floods.sh
source "$(dirname "$0")/../support/floods.sh"

start_match
for kind in "${flood_kinds[@]}"; do
    callers=200
    [[ $kind != commands ]] || callers=8
    flood "$kind" --callers $callers --rate 1000 --seconds 2
    echo "$kind: $tally"
done
finish_match
