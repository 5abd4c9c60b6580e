# shellcheck shell=bash
# Installing packages and building, for the scripts in deploy/ and tests/. It all prints to
# standard error, which leaves standard output to the program that runs next.

top=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# packages_in GROUP...: one name on each line.
packages_in() {
    awk -v groups=" $* " '
        /^#/ { next }
        /^\[/ { wanted = index(groups, " " substr($1, 2, length($1) - 2) " "); next }
        wanted { for (i = 1; i <= NF; i++) print $i }' "$top/deploy/packages"
}

# install_packages GROUP...
install_packages() {
    local wanted missing sudo=()
    mapfile -t wanted < <(packages_in "$@")
    if ! grep -qsx 'ID=debian' /etc/os-release; then
        echo "This is not Debian, so nothing is installed. The build needs what Debian calls:"
        echo "${wanted[*]}" | fold -sw 100
        return
    fi
    mapfile -t missing < <(packages_in "$@" | grep -vxFf <(
        dpkg-query -Wf '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p'
    ))
    ((${#missing[@]} > 0)) || return 0
    echo "Installing with apt-get: ${missing[*]}" | fold -sw 100
    if ((EUID != 0)); then
        sudo=(sudo)
        if ! command -v sudo >/dev/null; then
            echo "That takes root, and there is no sudo. Install them as root, and run this again."
            return 1
        fi
    fi
    "${sudo[@]}" "$top/deploy/apt-install" "${missing[@]}"
} >&2

# copy_source FOLDER: without builds and dotfiles.
copy_source() {
    tar -C "$top" --exclude=./build --exclude='./build-*' --exclude='./.*' -c . | tar -C "$1" -x
}

# configure FOLDER [MESON-OPTION...]: prints only if it fails.
configure() {
    local folder=$1 output
    shift
    if [[ -f $folder/build.ninja ]]; then
        output=$(meson configure "$folder" "$@" 2>&1) && return
    else
        output=$(meson setup "$folder" "$top" "$@" 2>&1) && return
    fi
    echo "$output"
    return 1
} >&2

# compile FOLDER [TARGET...]: shows progress on a terminal. A second build there waits its turn.
compile() {
    local folder=$1 quiet=(--quiet)
    shift
    [[ ! -t 2 ]] || quiet=()
    echo "Building in $folder"
    flock "$folder" ninja -C "$folder" "${quiet[@]}" "$@"
} >&2
