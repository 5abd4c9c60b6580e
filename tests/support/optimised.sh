# shellcheck shell=bash
# Builds the server's programs in build/, optimised, for the script to test.
set -euo pipefail
# shellcheck source=deploy/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../deploy/setup.sh"
install_packages server tests
[[ -f $top/build/build.ninja ]] || configure "$top/build" -Dclient=disabled
compile "$top/build" musterd musterctl muster-bot muster-sim
export MUSTER_BUILD=$top/build
