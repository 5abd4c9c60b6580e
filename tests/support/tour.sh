# shellcheck shell=bash
# For the scripts in tests/tour, which drive the client's real window and frames by SDL's events.
#
# MUSTER_SHOTS=DIR     saves screenshots there, at MUSTER_QUALITY (medium)
# MUSTER_STOPS=GLOB    judges and saves only those stops
# MUSTER_LANGUAGE=CODE plays in that language. With tr it also fails on words that stayed English
# MUSTER_MONKEY=SEED   at the first of those stops, goes on at random instead, and ends
# MUSTER_THOROUGH=1    adds what is too slow for tests/run
#
# TEXT is the English of a label or of a tip's title, as the source marks it. %s, %u, {K} and *
# match anything, but a text with * is not translated. CONTEXT|TEXT is one that C_() marks.
# Places are the window's pixels. Keys and a gamepad's controls go by SDL's names.

# A monkey may press Host or Search, or type a host's name, so it gets a network with nothing in it.
if [[ -n ${MUSTER_MONKEY:-} && -z ${scratch:-} ]]; then
    # shellcheck source=tests/support/network.sh
    source "$(dirname "${BASH_SOURCE[0]}")/network.sh"
fi
if [[ -z ${scratch:-} ]]; then
    # shellcheck source=tests/support/system.sh
    source "$(dirname "${BASH_SOURCE[0]}")/system.sh"
fi
tour=${0##*/}
catalogues=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../../po")
# Set it where the stops are also to be seen at 360x640.
portrait=false
# Words that are the same in every language, such as the names that a tour makes up.
own_words=(Ada Bob Muster)

is_thorough() {
    [[ -n ${MUSTER_THOROUGH:-}${MUSTER_SHOTS:-}${MUSTER_MONKEY:-} ]]
}

# begin [muster options]: starts the client at 1280x720. Its files last from one to the next.
begin() {
    local quality=low
    [[ -s $scratch/display ]] || display_size=1920x1080 start_display
    [[ -z ${MUSTER_SHOTS:-} ]] || quality=${MUSTER_QUALITY:-medium}
    rm -f "$scratch"/guide.{in,out}
    mkfifo "$scratch"/guide.{in,out}
    LC_ALL=C.UTF-8 LANGUAGE=${MUSTER_LANGUAGE:-en} SDL_VIDEODRIVER=x11 \
        LSAN_OPTIONS=print_suppressions=0 \
        "$build/muster-guide" --size 1280x720 --quality "$quality" "$@" \
        <"$scratch/guide.in" >"$scratch/guide.out" &
    guide=$!
    started+=("$guide")
    exec {to_guide}>"$scratch/guide.in" {from_guide}<"$scratch/guide.out"
}

# tell WORD...: gives the guide a command, and prints its answer. False if that is no.
tell() {
    local IFS=$'\t' line
    printf '%s\n' "$*" >&"$to_guide"
    while IFS= read -r -u "$from_guide" line; do
        [[ $line != yes ]] || return 0
        [[ $line != no ]] || return 1
        printf '%s\n' "$line"
    done
    fail "the client has ended"
}

# Ends the client. A fault at any stop, an OpenGL error or a leak fails the tour here.
end() {
    echo end >&"$to_guide"
    exec {to_guide}>&- {from_guide}<&-
    wait "$guide" || fail "the client found the faults above, or exited with status $?"
    forget "$guide"
    [[ ${MUSTER_LANGUAGE:-} != tr || ! -e $scratch/read ]] || refuse_english
}

words_of() {
    LC_ALL=C.UTF-8 grep -oE '[[:alpha:]]{4,}' | LC_ALL=C.UTF-8 sed 's/İ/i/g; s/ı/i/g; s/.*/\L&/' | sort -u
}

# Words that were on the screen and are in no Turkish text.
refuse_english() {
    local strays
    strays=$(comm -23 <(words_of <"$scratch/read") <({
        echo "${own_words[*]}"
        msgexec -i "$catalogues/tr.po" 0 | tr '\0' '\n'
    } | words_of))
    [[ -z $strays ]] || fail "not translated (or add to own_words): ${strays//$'\n'/ }"
}

# stop NAME: judges the text of the screen at each size in each language.
stop() {
    local size language picture sizes=(1280x720)
    # shellcheck disable=SC2053 # It is a pattern.
    [[ $1 == ${MUSTER_STOPS:-*} ]] || return 0
    if [[ -n ${MUSTER_MONKEY:-} ]]; then
        tell monkey "$MUSTER_MONKEY" "${MUSTER_MONKEY_STEPS:-300}"
        end
        exit 0
    fi
    echo "stop $1"
    ! is_thorough || sizes+=(1920x1080)
    # Last, because a window of another shape ends a tip.
    ! $portrait || sizes+=(360x640)
    [[ ${MUSTER_LANGUAGE:-} != tr ]] || texts >>"$scratch/read"
    for size in "${sizes[@]}"; do
        for language in en de tr; do
            picture=
            [[ -z ${MUSTER_SHOTS:-} || $language != "${MUSTER_LANGUAGE:-en}" ]] ||
                picture=$scratch/$tour-$1-$size.ppm
            tell judge "$1" "${size%x*}" "${size#*x}" "$language" "$picture"
        done
    done
    [[ -z ${MUSTER_SHOTS:-} ]] || develop
    pass 0.02
}

develop() {
    mkdir -p "$MUSTER_SHOTS"
    mogrify -path "$MUSTER_SHOTS" -format png -quality 21 "$scratch"/*.ppm
    rm "$scratch"/*.ppm
}

# shot NAME: one screenshot of the window as it is.
shot() {
    tell shot "$scratch/$1.ppm"
    develop
}

# Prints X, Y and the text of every line, and after > the title of whatever has a tip.
texts() { tell texts; }
pass() { tell pass "$1"; }
size() { tell size "${1%x*}" "${1#*x}"; }
sees() { tell find "$1" >/dev/null; }
sees_no() { ! sees "$1"; }

# soon_enough WHAT COMMAND...: waits for it, for at most $patience_s.
soon_enough() {
    local deadline=$((SECONDS + ${patience_s:-60})) what=$1
    shift
    until "$@"; do
        ((SECONDS < deadline)) || fail "timed out waiting for $what. The screen says:"$'\n'"$(texts)"
        pass 0.05
    done
}

await() { soon_enough "\"$1\"" sees "$1"; }
await_no() { soon_enough "\"$1\" to go" sees_no "$1"; }

# locate TEXT [SKIPPED]: waits for it, wheels it into sight and sets $x and $y. Of several, the
# last drawn comes first.
locate() {
    local list_x list_y turns
    for ((turns = 0; turns < 100; turns++)); do
        soon_enough "\"$1\"" tell find "$1" "${2:-0}" >"$scratch/found"
        read -r x y list_x list_y <"$scratch/found"
        [[ -n $list_x ]] || return 0
        move "$list_x" "$list_y"
        wheel $((y > list_y ? -2 : 2))
    done
    fail "\"$1\" stays out of sight"
}

move() { tell move "$1" "$2"; }
# look RIGHT DOWN: moves a captured mouse.
look() { tell look "$1" "$2"; }
wheel() { tell wheel "$1"; }
# button 1|2|3 down|up
button() { tell button "$@"; }
# click X Y [BUTTON]: 1 is the left, 2 the middle and 3 the right.
click() { move "$1" "$2" && button "${3:-1}" down up; }
# press TEXT [SKIPPED]
press() { locate "$@" && click "$x" "$y"; }
# point TEXT [SKIPPED]: rests on it until its tip shows.
point() { locate "$@" && move "$x" "$y" && pass 0.45; }

# drag X Y TO_X TO_Y [BUTTON]
drag() {
    move "$1" "$2"
    button "${5:-1}" down
    move $((($1 + $3) / 2)) $((($2 + $4) / 2))
    move "$3" "$4"
    button "${5:-1}" up
}

# key NAME...: such as Return, F1 or A. For Ctrl+A, hold 'Left Ctrl' first.
key() {
    local name
    for name; do tell key "$name" down up || fail "no key is called $name"; done
}
hold() { tell key "$1" down; }
release() { tell key "$1" up; }
write() { tell write "$1"; }

# finger down|move|up X Y [FINGER]
finger() { tell finger "${4:-0}" "$2" "$3" "$1"; }
# tap X Y, or tap TEXT
tap() {
    if (($# == 1)); then locate "$1"; else x=$1 y=$2; fi
    tell finger 0 "$x" "$y" down up
}

# pad CONTROL [VALUE]: sets a, dpup, leftx, righttrigger and so on, or with no value presses it
# once. "pad unplug 0" does that.
pad() {
    if (($# == 1)); then tell pad "$1" 1 && tell pad "$1" 0; else tell pad "$1" "$2"; fi
}
# Prints X and Y. False while the pointer is captured.
pointer() { tell pointer; }
