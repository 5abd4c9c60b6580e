#!/bin/bash
# An operator backs up a running server, restores it, and upgrades it.
# shellcheck source=tests/support/system.sh
source "$(dirname "$0")/../support/system.sh"
data=$scratch/server

# refused WORDS COMMAND...
refused() {
    local said status=0
    said=$(timeout 60 "${@:2}" 2>&1) || status=$?
    [[ $status == 1 && $said == *$1* ]] || fail "${*:2}: expected 1 and \"$1\", got $status: $said"
}

# play NAME
play() {
    timeout 120 "$build/muster-bot" --connect "$address" --keys "$scratch/keys" --name "$1" \
        --count 2 --players 2 --minutes 5 >/dev/null
}

# contents FOLDER: its key and its number of results.
contents() {
    rm -f "$scratch/probe"
    "$build/musterctl" --data "$1" --json backup "$scratch/probe" | jq -c '[.fingerprint, .results]'
}

schema_of() {
    sqlite3 "$1" 'PRAGMA user_version'
}

a_restore_goes_back_to_the_backup() {
    start_server --set match.speed=100
    play Early
    server_says '.accounts == 2 and .results == 1' backup "$scratch/first" ||
        fail "wrong summary at line $LINENO"
    refused exists "$build/musterctl" --data "$data" backup "$scratch/first"
    refused "server is using" "$build/musterctl" --data "$data" restore "$scratch/first"
    play Late
    kill -KILL "$server"
    wait "$server" 2>/dev/null || forget "$server"
    [[ -s $data/muster.db-wal ]] || fail "the killed server left no log"
    cp -a "$data" "$scratch/killed"

    server_says '.kept == "replaced-1"' restore "$scratch/first" ||
        fail "wrong summary at line $LINENO"
    [[ $(contents "$data/replaced-1") == *",2]" ]] || fail "the replaced database lost its log"
    start_server
    server_says '.games.arena.played == 1' profile Early1 || fail "a result was lost"
    refused Late1 "$build/musterctl" --data "$data" profile Late1
    stop_server
}

# The kill comes before the first rename, then before the second, and so on until none is left.
a_killed_restore_leaves_the_old_pair_or_the_new() {
    local step old new now outcomes='' data=$scratch/cut
    openssl genpkey -algorithm ed25519 -out "$scratch/killed/server.key"
    old=$(contents "$scratch/killed")
    new=$(contents "$scratch/server")
    for ((step = 1; ; step++)); do
        rm -rf "$data"
        cp -a "$scratch/killed" "$data"
        if ASAN_OPTIONS=detect_leaks=0 strace -o /dev/null -e "inject=/^rename:signal=KILL:when=$step" \
            "$build/musterctl" --data "$data" restore "$scratch/first" >/dev/null; then
            break
        fi 2>/dev/null
        ((step < 20)) || fail "the restore never ends"
        start_server --data "$data"
        now=$(contents "$data")
        stop_server
        [[ $now == "$old" ]] && outcomes+=o && continue
        [[ $now == "$new" && $(contents "$data/replaced-1") == "$old" ]] ||
            fail "a kill at rename $step left $now"
        outcomes+=n
    done
    [[ $outcomes == onnnn* ]] || fail "the kills missed the restore: $outcomes"
}

a_migration_waits_for_its_backup() {
    local later=$build/tests/unit/backup/later_musterd schema before
    schema=$(schema_of "$data/muster.db") before=$(cksum <"$data/muster.db")
    touch "$data/backups"
    refused "not migrated without a backup" "$later" --data "$data" --listen 127.0.0.1:0
    [[ $(cksum <"$data/muster.db") == "$before" ]] || fail "it changed the database"
    rm "$data/backups"

    mkdir "$scratch/later"
    ln -s "$(realpath "$later")" "$scratch/later/musterd"
    build=$scratch/later start_server
    stop_server
    [[ $(sqlite3 "$data/muster.db" 'SELECT count(*) FROM made_up') == 2 ]] || fail "it did not migrate"
    refused "newer release" "$build/musterd" --data "$data" --listen 127.0.0.1:0
    server_says '.results == 1' restore "$data/backups/schema-$schema.backup" ||
        fail "wrong summary at line $LINENO"
    start_server
    stop_server
}

a_running_match_outlives_its_data_folder() {
    local bots
    start_server --set match.speed=20
    timeout 120 "$build/muster-bot" --connect "$address" --keys "$scratch/keys" --name Mover \
        --count 2 --players 2 --minutes 10 --json >"$scratch/bots.log" &
    bots=$!
    started+=("$bots")
    wait_for 60 "the match" server_says '.matches[0].tick > 2000' matches
    ctl backup "$scratch/running" >/dev/null
    kill -KILL "$server"
    wait "$server" 2>/dev/null || forget "$server"
    rm -r "$data"

    ctl restore "$scratch/running" >/dev/null
    start_server --set match.speed=100
    server_says '.matches[0].tick > 0' matches || fail "the match did not come back"
    wait "$bots" || fail "the bots did not finish it"
    forget "$bots"
    server_says '.games.arena.played == 1' profile Mover1 || fail "it was not counted once"
    stop_server
}

# Root gives up its privileges for this.
a_permission_error_names_the_user_the_folder_and_the_cure() {
    local name user=()
    ((EUID != 0)) || user=(setpriv --bounding-set -all --inh-caps -all)
    for name in . muster.db server.key server.lock; do
        chmod 000 "$data/$name"
        refused "$data as user $EUID: Permission denied*chown -R $EUID" \
            "${user[@]}" "$build/musterd" --data "$data" --listen 127.0.0.1:0
        chmod u+rwX "$data" "$data/$name"
    done
}

root_leaves_every_file_to_the_folder_s_owner() {
    chown -R 54321:54321 "$data"
    rm "$data/server.lock"
    ctl backup "$scratch/second" >/dev/null
    ctl restore "$scratch/second" >/dev/null
    [[ -z $(find "$data" ! -user 54321) ]] || fail "root owns $(find "$data" ! -user 54321)"
}

a_restore_goes_back_to_the_backup
a_killed_restore_leaves_the_old_pair_or_the_new
a_migration_waits_for_its_backup
a_running_match_outlives_its_data_folder
a_permission_error_names_the_user_the_folder_and_the_cure
((EUID != 0)) || root_leaves_every_file_to_the_folder_s_owner
