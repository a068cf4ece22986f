#!/bin/bash
# Erases the copies of the data that deploys and rollbacks keep, which the service cannot reach.
# `starbox reset --erase` asks for it by leaving a file, which starbox-erase.path watches for.
set -euo pipefail

# shellcheck source=deploy/releases.sh
. "$(dirname "$0")/releases.sh"

# A request that comes later must stay, so that it sets this off again.
requests=("$STATE_DIR"/erase-kept-*)
rm -f "$HOME_DIR"/releases/*/data.{tar,part}
if [[ -e $STATE_DIR/erase-kept-everything ]]; then
    rm -rf "$KEPT_DIR"
elif [[ -d $KEPT_DIR ]]; then
    find "$KEPT_DIR" -type f \( -name starbox.db\* -o -name starbox.spare\* \
        -o -name unplayable-table-\* \) -delete
fi
sync
rm -f "${requests[@]}"
