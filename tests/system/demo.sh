#!/bin/bash
# The demo kills its server, and the one match resumes and is counted for all eight bots.
# shellcheck source=tests/support/system.sh
source "$(dirname "$0")/../support/system.sh"

"$(dirname "$0")/../../deploy/demo" "$build" >"$scratch/demo.log"
[[ $(<"$scratch/demo.log") == *"kill -9"*"resumes the match"*outcome*"Saved on the server"* ]] ||
    fail "the demo left out a step"
played_once=$(awk '$2 ~ /^Bot[1-8]$/ && $5 == 1' "$scratch/demo.log" | wc -l)
((played_once == 8)) || fail "$played_once bots have the match on their record"
