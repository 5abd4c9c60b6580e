# shellcheck shell=bash
# The sanitized build in build-test/, and clang-tidy over its sources.

# shellcheck source=deploy/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../deploy/setup.sh"
test_build=$top/build-test

# A sanitizer's report needs only lines, and fuller debugging data takes half as long again to build.
build_for_tests() {
    install_packages server client tests &&
        configure "$test_build" -Dtests=true -Dclient=enabled -Dwerror=true -Doptimization=1 \
            -Db_sanitize=address,undefined -Db_lundef=false -Ddebug=false \
            -Dc_args='-g1 -fno-sanitize-recover=all' -Dc_link_args=-fuse-ld=gold &&
        compile "$test_build"
}

# tidy [CLANG-TIDY-OPTION...]: every source that is built and not generated. One run and one
# command for each, as the analyzer misreads va_start in every file after the first.
tidy() {
    local commands=$test_build/tidy/compile_commands.json
    mkdir -p "${commands%/*}"
    jq 'map(select(.file | startswith("../"))) | unique_by(.file)' "$test_build/compile_commands.json" >"$commands"
    jq -r '.[].file' "$commands" |
        (cd "$test_build" && xargs -P "$(nproc)" -n 1 clang-tidy -p tidy --quiet "$@") 2>&1 |
        sed '/^[0-9]* warnings\{0,1\} generated\.$/d'
}
