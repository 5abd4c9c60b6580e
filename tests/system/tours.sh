#!/bin/bash
# On every screen, in every language, all text can be read. No pixels are drawn.
set -euo pipefail
# shellcheck source=tests/support/tours.sh
source "$(dirname "$0")/../support/tours.sh"

run_tours 2
