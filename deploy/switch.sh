#!/bin/bash
# Puts a release on trial, and goes back to the old one and its data unless it proves healthy.
#
# Usage: switch.sh to RELEASE WITH_ITS_DATA [SETTING=VALUE...]
#        switch.sh recover        at boot, after a power cut in the middle of a trial
set -euo pipefail

HERE=$(realpath "$(dirname "$0")")
# All that it needs is read now: if the deploy is interrupted, this folder is cleared away.
HEALTH_CHECK=$(<"$HERE/health.py")
readonly HERE HEALTH_CHECK
readonly START_SECONDS=120
readonly PROBATION_SECONDS=8

# shellcheck source=deploy/common.sh
. "$HERE/common.sh"
# shellcheck source=deploy/releases.sh
. "$HERE/releases.sh"

switch_to() {
    local new=$1 with_its_data=$2 setting findings
    old=$(release_at "$CURRENT")
    trap give_up EXIT
    sync # the slow part, so done while the old release still plays
    stop_box
    if [[ -n $old ]]; then
        save_data "$old"
        reserve_room "$old"
        point "$new/replaces" "$old"
        point "$TRIAL" "$new"
    fi
    # Only a release that has run here before has data of its own.
    if ! $with_its_data && [[ -f $new/data.tar ]] && ! can_read_data "$new"; then
        note "${new##*/} cannot read the newer data, so it gets back the data as it left it."
        with_its_data=true
    fi
    if $with_its_data; then
        restore_data "$new"
        findings=$(doctors_findings "$new")
    else
        findings=$(doctors_findings "${old:-$new}")
    fi
    for setting in "${@:3}"; do
        as_starbox "$new/venv/bin/starbox" config set "${setting%%=*}" "${setting#*=}" >/dev/null
    done
    activate "$new"
    note "Starting ${new##*/}."
    start_box
    prove_healthy "$findings"
    rm -f "$TRIAL" "$RESERVE"
    trap - EXIT
    sync
    prune_releases
    tell_of_kept_data
    systemctl restart starbox-hotspot
}

stop_box() {
    [[ ! -f $UNIT_DIR/starbox.service ]] || systemctl stop starbox
}

start_box() {
    timeout "$START_SECONDS" systemctl start --quiet starbox
}

# What a release finds wrong before the switch is not the fault of the switch.
doctors_findings() {
    as_starbox timeout "$START_SECONDS" "$1/venv/bin/starbox" doctor --json 2>/dev/null || true
}

# One process must answer, and still be the one that answers a little later.
prove_healthy() {
    local pid
    pid=$(systemctl show --value --property MainPID starbox)
    sleep "$PROBATION_SECONDS"
    python3 -c "$HEALTH_CHECK" "$pid" <<<"$1" >/dev/null
}

# Does nothing unless a release is on trial. Cut off, it can be run again.
end_trial() {
    local proven
    rm -f "$RESERVE"
    proven=$(release_at "$TRIAL/replaces")
    [[ -n $proven ]] || return 0
    restore_data "$proven"
    activate "$proven"
    rm "$TRIAL"
    sync
}

give_up() {
    rm -f "$RESERVE" # on a full card, even the log needs its room
    note "The switch failed. The end of the box's log:"
    journalctl --unit starbox --lines 15 --output cat --no-pager | sed 's/^/      /' || true
    [[ -n $old ]] || die "There is no earlier release to go back to. See: starbox doctor"
    stop_box
    end_trial
    prune_releases
    start_box || die "Rolled back, but the old release does not start either. See: starbox doctor"
    die "Rolled back: the release from before is playing again, with its data."
}

case ${1-} in
    to) switch_to "${@:2}" ;;
    recover) end_trial ;;
    *) die "Run ./deploy.sh, which starts this." ;;
esac
