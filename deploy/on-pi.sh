#!/bin/bash
# The half of a deploy that runs on the Pi, as root. deploy.sh starts it.
set -Eeuo pipefail

SOURCE=$(realpath "$(dirname "$0")/..")
readonly SOURCE
readonly LOCK=/run/starbox-deploy.lock
readonly LOCK_SECONDS=600

# shellcheck source=deploy/common.sh
. "$SOURCE/deploy/common.sh"
# shellcheck source=deploy/options.sh
. "$SOURCE/deploy/options.sh"
# shellcheck source=deploy/steps.sh
. "$SOURCE/deploy/steps.sh"
# shellcheck source=deploy/releases.sh
. "$SOURCE/deploy/releases.sh"
# shellcheck source=deploy/system.sh
. "$SOURCE/deploy/system.sh"
# shellcheck source=deploy/sound.sh
. "$SOURCE/deploy/sound.sh"
# shellcheck source=deploy/voice.sh
. "$SOURCE/deploy/voice.sh"
# shellcheck source=deploy/network.sh
. "$SOURCE/deploy/network.sh"

wait_for_other_deploy() {
    exec 9>"$LOCK"
    flock --nonblock 9 && return
    note "Waiting for another deploy to end."
    flock --wait "$LOCK_SECONDS" 9 || die "Another deploy is still running."
}

# In a session of its own and writing to a file, so that a dropped connection cannot stop it.
switch_release() {
    local log=$HOME_DIR/switch.log
    : >"$log"
    setsid bash "$SOURCE/deploy/switch.sh" to "$release" "$with_data" "${settings[@]}" &>>"$log" &
    tail --lines +1 --follow --sleep-interval 0.3 --pid $! "$log"
    wait $! || exit 1
}

show_address() {
    local address
    address=$(python3 "$SOURCE/deploy/health.py") || die "The box has stopped. See: starbox logs"
    note "From your next login, 'starbox doctor' checks the box and 'starbox qr' makes its label."
    ! $needs_reboot || note "The speaker needs one restart of the Pi: sudo reboot"
    echo "Starbox is ready: http://$(announced_name)/ or $address"
}

main() {
    parse_options "$@"
    ((EUID == 0)) || die "Run ./deploy.sh, which starts this as root."
    trap 'die "That step failed at: $BASH_COMMAND"' ERR
    exec </dev/null # a password that sudo did not need must reach nothing else
    export LC_ALL=C.UTF-8 PATH=$PATH:/usr/sbin:/sbin
    unset "${!STARBOX_@}" # with --local as root, they would point the box at the caller's folders
    umask 022
    cd /
    wait_for_other_deploy
    erase_if_asked
    steps_on_pi
}

main "$@"
