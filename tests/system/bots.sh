#!/bin/bash
# The example bot plays through `muster-sim serve` and `muster-bot --stdio`, and the lines keep
# their promises.
# shellcheck source=tests/support/system.sh
source "$(dirname "$0")/../support/system.sh"
example=$(dirname "$0")/../../docs/bot.py

# took_tiles REPORT COUNT
took_tiles() {
    echo "$1"
    [[ $1 =~ ^(won|drew|lost)\ with\ ([0-9]+)\ tiles$ ]] || fail "the example said: $1"
    ((BASH_REMATCH[2] >= $2)) || fail "the example took too few tiles: $1"
}

# serve LINE...: prints the answers as one array.
serve() {
    printf '%s\n' "$@" | "$build/muster-sim" serve arena --minutes 5 | jq -cs .
}

# The same seed and commands give the same bytes, and another seed does not.
# shellcheck disable=SC2016 # The inner shell expands them.
took_tiles "$(python3 "$example" bash -o pipefail -c \
    'tee "$1/asked" | "$2" serve arena --minutes 5 | tee "$1/told"' - "$scratch" "$build/muster-sim")" 30
"$build/muster-sim" serve arena --minutes 5 <"$scratch/asked" >"$scratch/again"
cmp "$scratch/told" "$scratch/again" || fail "the same lines got another answer"
expect "$(serve '{"type":"reset","seed":2,"rules":false}')" \
    ".[1].hash != $(sed -n 2p "$scratch/told" | jq .hash) and (.[0] | has(\"rules\") | not)"

# Neither the length of the steps nor an earlier match changes a world.
reset='{"type":"reset","seed":5,"rules":false}'
expect "$(serve "$reset" '{"type":"step","ticks":300}' "$reset" '{"type":"step"}' \
    '{"type":"step","ticks":298}')" '.[2].tick == 301 and .[2].hash == .[6].hash and .[2].hash != .[1].hash'

# Each seat has its own fog, commands and result.
answers=$(serve '{"type":"reset","seed":1,"seats":[0,2],"rules":false,"setup":{"players":3,"minutes":5,"level":7}}' \
    '{"type":"step","commands":[{"kind":"capture","place":9999},{"kind":"surrender","seat":2}]}' \
    '{"type":"step","commands":[{"kind":"surrender","seat":1},{"kind":"surrender"}],"ticks":99}' \
    '{"type":"step"}')
expect "$answers" 'map(.type) == ["start", "start", "view", "view", "refused", "view", "view", "error",
    "result", "result", "error"]'
expect "$answers" '[.[2, 3].mages | map([.seat, .level])] == [[[0, 7]], [[2, 7]]] and
    (.[2].entities | all(.seat != 2)) and (.[2].tiles | length | . > 6 and . < 128)'
expect "$answers" '(.[4] | .reason == "off_board" and .command.place == 9999) and
    (.[5].seats | map(.out)) == [false, false, true] and (.[9] | .seat == 2 and .outcome == "lost")'

# 64 commands may wait. A seat may give 40 at once, and gains one a tick.
# A bad reset leaves the match alone.
flood=$(jq -cn '{type: "step", ticks: 6, commands: [range(70) | {kind: "skin"}]}')
expect "$(serve "$reset" '{"type":"reset","seed":1,"seats":[2]}' "$flood")" \
    '.[2].type == "error" and (map(select(.reason == "too_fast")) | length) == 25 and .[-1].tick == 7'

# In Landing the example's squads do as they are told, and a view has men only near a focus.
landing=$(dirname "$0")/../../docs/landing_bot.py
answers=$(jq -cn '{type: "reset", seed: 1, rules: false}, {type: "step", ticks: 12, focus: 209132,
    commands: [{kind: "hold_fire", squads: [0, 2], on: true}, {kind: "attack", squads: [1], target_squad: 2}]}' |
    "$build/muster-sim" serve landing | jq -cs .)
expect "$answers" '(.[1].entities == []) and (.[2] | .reason == "bad_target" and .command.squads == [1]) and
    (.[3] | (.entities | length) == 256 and (.squads | map(select(.holds_fire).squad)) == [0, 2])'
[[ $(python3 "$landing" "$build/muster-sim" serve landing --minutes 1) =~ ^lost\ with\ [0-9]+\ men ]] ||
    fail "the example of Landing did not play to its result"
cannae=$(dirname "$0")/../../docs/cannae_bot.py
[[ $(python3 "$cannae" "$build/muster-sim" serve cannae) =~ ^(won|lost)\ in\ turn ]] ||
    fail "the example of Cannae did not play to its result"

# A gesture is held until the next, and a hero is of the level that was asked for.
dreams=$(dirname "$0")/../../docs/dreams_bot.py
hamlet=$(dirname "$0")/../support/hamlet
answers=$(jq -cn '{type: "reset", seed: 1, rules: false, seats: [0, 1], setup: {scenario: "nap", level: 3}},
    {kind: "steer", seat: 1, ahead: 127, heading: 49152, pitch: -9, buttons: ["jump"], left_slot: 2},
    {type: "step", ticks: 20, commands: [{kind: "steer", ahead: 128}, {kind: "steer", buttons: ["duck"]}]}' |
    "$build/muster-sim" serve dreams --rules "$hamlet" | jq -cs .)
expect "$answers" '(.[4:6] | map(.text | test("ahead|duck"))) == [true, true] and
    .[2].dreamers[0].x == .[6].dreamers[0].x and .[2].dreamers[1].x - .[7].dreamers[1].x > 65536 and
    (.[7].dreamers[1] | .run_x < 0 and .y > 0 and .chosen == [1, 0] and .level == 3 and .quick[1] != .quick[0])'
[[ $(python3 "$dreams" "$build/muster-sim" serve dreams --rules "$hamlet" --scenario brawl --players 1) == won* ]] ||
    fail "the example of Dreams did not win"

planet=$(dirname "$0")/../../docs/planet_bot.py
answers=$(jq -cn '{type: "reset", seed: 1, rules: false}, {type: "step", ticks: 30, commands: [
    {kind: "steer", ahead: 127, pitch: -4000, buttons: ["fire", "sprint"]}, {kind: "leave"}]}' |
    "$build/muster-sim" serve planet --players 2 | jq -cs .)
expect "$answers" '.[2].reason == "not_riding" and (.[1].deposits | length) > 8 and (.[3] | .deposits == [] and
    (.robots | map([.doing, .ride, .pitch])) == [[["firing", "sprinting"], "none", -16]] and
    (.entities | map([.unit, .state])) == [["plant", ["powered"]], ["robot", []]])'
# In the tutorial South keeps still, so the result does not hang on whether they meet on the way.
[[ $(python3 "$planet" "$build/muster-sim" serve planet --rules "$hamlet" --scenario lesson) =~ ^won\ with\ [1-9] ]] ||
    fail "the example of Planet did not build and win"

start_server --set "server.rules=$hamlet" --set match.speed=30 --set matchmaking.fill_after_s=0 --set server.password=sesame
bot=("$build/muster-bot" --connect "$address" --players 2 --minutes 5 --seconds 120)
! "${bot[@]}" --password wrong >/dev/null 2>&1 || fail "a wrong password was let in"
export MUSTER_SERVER_PASSWORD=sesame
took_tiles "$(python3 "$example" "${bot[@]}" --stdio --name Example)" 15
expect "$(ctl profile Example1)" '.games.arena | .played == 1 and .xp > 0'
expect "$("${bot[@]}" --stdio --name Brief --json </dev/null)" '.type == "summary"'
[[ $(python3 "$landing" "$build/muster-bot" --connect "$address" --game landing --minutes 1 --seconds 120 \
    --stdio --name Lander) =~ ^(won|lost)\ with ]] || fail "the example of Landing did not play on a server"
[[ $(python3 "$dreams" "$build/muster-bot" --connect "$address" --game dreams --scenario stroll --seconds 120 \
    --stdio --name Walker) == won* ]] || fail "the example of Dreams did not steer on a server"

python3 "$(dirname "$0")/../bots/slow.py" "${bot[@]}" --minutes 120 --stdio --name Slow --json
stop_server
