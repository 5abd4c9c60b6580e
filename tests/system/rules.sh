#!/bin/bash
# A mod merges over the built-in rules, and a fault in it is refused with its file, line and field.
# The docs' examples work, and their reference is up to date.
# shellcheck source=tests/support/system.sh
source "$(dirname "$0")/../support/system.sh"
sim=$build/muster-sim
mod=$scratch/my\ mod
docs=$(dirname "$0")/../../docs

hash_with() {
    "$sim" run arena --ticks 1500 --json "$@" | jq -r .hash
}

# refused FILE TEXT FAULT
refused() {
    local said status=0
    rm -rf "$mod"
    mkdir -p "$(dirname "$mod/$1")"
    printf '%b' "$2" >"$mod/$1"
    said=$("$sim" lint "$mod" 2>&1) || status=$?
    [[ $status == 1 && $said == *"$mod/$1:$3"* ]] || fail "expected $1:$3, got $status: $said"
}

# Makes the mod from a page's YAML blocks, each of which begins with its file's name.
mod_from() {
    rm -rf "$mod"
    mkdir -p "$mod/arena" "$mod/landing" "$mod/cannae" "$mod/dreams" "$mod/planet"
    MOD=$mod awk '/^```/ { file = "" } file { print > file }
        sub(/^# my-mod/, "") { file = ENVIRON["MOD"] $0 }' "$docs/$1"
    "$sim" lint "$mod"
}

"$sim" reference arena | diff -u "$docs/reference.md" - ||
    fail "the reference is stale: run muster-sim reference arena >docs/reference.md"
for game in landing cannae dreams planet; do
    "$sim" reference $game | diff -u "$docs/reference-$game.md" - ||
        fail "the reference is stale: run muster-sim reference $game >docs/reference-$game.md"
done

"$sim" lint
"$sim" rules "$mod"
"$sim" lint "$mod"
"$sim" rules "$mod" 2>/dev/null && fail "it wrote over a mod"
plain=$(hash_with)
[[ $(hash_with --rules "$mod") == "$plain" ]] || fail "the written rules differ from the built-in"

rm -r "$mod"
mkdir -p "$mod/arena"
printf 'mage:\n  step_ms: 300\n' >"$mod/arena/units.yaml"
quick=$(hash_with --rules "$mod")
[[ $quick != "$plain" ]] || fail "the mod changed nothing"
rm "$mod/arena/units.yaml"
printf '\xef\xbb\xbf\r\nMage:\r\n\r\n  Step_MS: "300"\r\n' >"$mod/arena/Units.YML"
[[ $(hash_with --rules "$mod") == "$quick" ]] || fail "a file saved on Windows reads differently"

refused arena/units.yaml 'goblin:\n  health: 5\n  ability: stabb\n' '3: goblin.ability: no ability named'
refused arena/units.yaml '\ngoblin:\n  helth: 5\n' '3: goblin: unknown key "helth"'
refused arena/units.yaml 'mage:\n  sight: 5\n' '2: mage.sight'
refused arena/units.yaml 'ogre:\n  name: Ogre\n' '1: ogre'
refused arena/units.yaml 'goblin:\n  step_ms: 0\n' '2: goblin.step_ms'
refused arena/units.yaml 'goblin: [\n' ''
refused arena/abilities.yaml 'stab:\n  range: 3\n' '2: stab.range: a melee'
refused arena/abilities.yaml 'stab:\n  results:\n    - {kind: damage, min: 9, max: 2}\n' '3: stab.results'
refused arena/skills.yaml 'goblin:\n  after: knight\n' '2: goblin.after: leads back'
refused arena/battle.yaml 'towers: 3\nmage: goblin\n' '2: mage: must have role'
refused arena/unit.yaml '' '1: the rules have no such file; did you mean "units"'
refused units.yaml '' "1: a rules file belongs in its game's folder"

timeout 20 "$build/musterd" --data "$scratch/server" --listen 127.0.0.1:0 --set "server.rules=$mod" \
    2>"$scratch/refusal" && fail "the server started with faulty rules"
grep -q 'units.yaml:1: ' "$scratch/refusal" || fail "no place: $(cat "$scratch/refusal")"

mod_from rules.md
expect "$("$sim" run arena --rules "$mod" --scenario wolf_mine --ai hard --json)" '.winner == 0'
expect "$("$sim" run cannae --rules "$mod" --scenario ford --json)" '.finished and (.scores | min) < 100'
expect "$("$sim" run planet --rules "$mod" --scenario raid --ticks 3600 --json)" '.scores[1] > .scores[0]'

mod_from scenarios.md
expect "$("$sim" run landing --rules "$mod" --scenario cove --json)" '.winner == 1'

mod_from levels.md
expect "$("$sim" run dreams --rules "$mod" --scenario moat --record "$scratch/moat.replay" --json)" '.winner == 0'
"$sim" verify "$scratch/moat.replay"
expect "$("$sim" balance dreams --rules "$mod" --scenario moat --ai easy --matches 2 --json)" \
    '[.series[] | [.players, .difficulty, .win_percent]] == [[1, "easy", 100], [4, "easy", 100]]'

# Bots that know nothing of the mod play with it, and learn its skill.
mod_from modding.md
start_server --set match.speed=20 --set "server.rules=$mod"
summary=$(timeout 120 "$build/muster-bot" --connect "$address" --count 8 --players 8 --minutes 5 --json)
expect "$summary" '.matches_finished == 1 and .commands_sent > 200'
stop_server
learned=$(sqlite3 "$scratch/server/muster.db" \
    "SELECT count(*) FROM progress WHERE instr(profile, CAST('spearman' AS BLOB))")
((learned > 0)) || fail "no bot learned the new skill"
echo "$learned of 8 bots learned the new skill"
