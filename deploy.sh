#!/usr/bin/env bash
# Makes a Raspberry Pi a Starbox. This half runs on the laptop, so it keeps to macOS's bash 3.2:
# it sends the files, and deploy/on-pi.sh does the rest as root.
set -euo pipefail

SOURCE=$(cd "$(dirname "$0")" && pwd)
readonly SOURCE
readonly RELEASE_FILES=(pyproject.toml README.md LICENSE appliance web deploy deploy.sh systemd)

# shellcheck source=deploy/common.sh
. "$SOURCE/deploy/common.sh"
# shellcheck source=deploy/options.sh
. "$SOURCE/deploy/options.sh"
# shellcheck source=deploy/steps.sh
. "$SOURCE/deploy/steps.sh"
# shellcheck source=deploy/voice.sh
. "$SOURCE/deploy/voice.sh"
# shellcheck source=deploy/wheels.sh
. "$SOURCE/deploy/wheels.sh"

# Usage: on_pi [-t] COMMAND...
on_pi() {
    local terminal=-T
    if [[ $1 == -t ]]; then
        terminal=-t
        shift
    fi
    if $is_local; then
        "$@"
    else
        ssh "${ssh_options[@]}" "$terminal" -- "$target" "$(quoted "$@")"
    fi
}

# SSH hands its command to a shell, so each word is wrapped in single quotes.
quoted() {
    local word quote="'" escaped="'\\''"
    for word in "$@"; do
        printf "'%s' " "${word//$quote/$escaped}"
    done
}

connect() {
    # One login serves every step. The path of a socket must be short, and macOS's TMPDIR is not.
    scratch=$(mktemp -d /tmp/starbox.XXXXXX)
    ssh_options=(-o ControlMaster=auto -o ControlPersist=4h -o "ControlPath=$scratch/ssh"
        -o ConnectTimeout=30 -o ServerAliveInterval=15)
    [[ -z $ssh_config ]] || ssh_options+=(-F "$ssh_config")
    trap clean_up EXIT
    upload=$(on_pi mktemp -d /var/tmp/starbox-deploy.XXXXXX </dev/null | tail -n 1) ||
        die "Cannot log in to $target. Is the Pi on, with SSH enabled? Try: ssh $target"
    [[ $upload == /var/tmp/starbox-deploy.* ]] || die "Cannot make a folder in the Pi's /var/tmp."
}

clean_up() {
    if $is_local || ssh "${ssh_options[@]}" -O check -- "$target" 2>/dev/null; then
        [[ ${upload-} != /var/tmp/starbox-deploy.* ]] || on_pi rm -rf "$upload" </dev/null || true
        $is_local || ssh "${ssh_options[@]}" -O exit -- "$target" 2>/dev/null || true
    fi
    rm -rf "$scratch"
}

# Usage: send FOLDER FILE...
send() {
    # Without COPYFILE_DISABLE, macOS adds a ._ twin to each file.
    COPYFILE_DISABLE=1 tar -czf - --exclude __pycache__ -C "$@" |
        on_pi tar -xzmf - --warning=no-unknown-keyword -C "$upload" ||
        die "The files did not reach the Pi. Is its SD card full?"
}

send_release() {
    send "$SOURCE" "${RELEASE_FILES[@]}"
}

send_wheels() {
    local platform
    platform=$(on_pi python3 -c "$DESCRIBE_PYTHON" </dev/null | tail -n 1) ||
        die "The Pi has no python3. Use Raspberry Pi OS Lite, 64-bit."
    fetch_wheels "$SOURCE" "$scratch/wheels" "${platform% *}" "${platform#* }"
    if on_pi cat /proc/meminfo </dev/null | has_memory_for_live_voice; then
        fetch_voice_wheels "$scratch/wheels" "${platform% *}" "${platform#* }" ||
            note "The live voice's wheels could not be fetched, so the deploy goes on without them."
        send_voice_model
    fi
    send "$scratch" wheels
}

run_as_root() {
    local installer=(bash "$upload/deploy/on-pi.sh" "${pi_arguments[@]}")
    if [[ $(on_pi id -u </dev/null | tail -n 1) == 0 ]]; then
        on_pi "${installer[@]}" </dev/null
    elif $password_on_stdin; then
        on_pi sudo -S -p '' "${installer[@]}"
    elif [[ -t 0 ]]; then
        on_pi -t sudo "${installer[@]}"
    elif on_pi sudo -n true </dev/null 2>/dev/null; then
        on_pi sudo -n "${installer[@]}" </dev/null
    else
        die "sudo wants a password and there is no terminal to ask on. Use --password-stdin."
    fi
}

main() {
    parse_options "$@"
    ! $is_dry_run || echo "A dry run, so nothing is contacted or changed. The steps would be:"
    step connect "Reach ${target:-this machine}"
    step send_release "Copy the release"
    ! $brings_wheels || step send_wheels "Fetch the Pi's wheels here, and copy them"
    if [[ $action == install ]]; then
        ! $renders || step render_voice "Render the natural voice here, if the Pi is too small to"
        step send_voice_cache "Copy the speech that was rendered ahead"
    fi
    if $is_dry_run; then
        steps_on_pi
    else
        run_as_root
    fi
}

main "$@"
