#!/bin/bash
# Matches end on their pinned hashes, in this build and in clang's.
# shellcheck source=tests/support/system.sh
source "$(dirname "$0")/../support/system.sh"
# shellcheck source=tests/support/hashes.sh
source "$(dirname "$0")/../support/hashes.sh"

check_hashes "$build/muster-sim"
check_hashes_with clang 1
