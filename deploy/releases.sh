# shellcheck shell=bash
# The releases on a Pi. Each is a folder with its own venv, and a link names the one in use.
#
#   current           -> the release in use
#   trial             -> a release that has yet to prove healthy
#   RELEASE/replaces  -> the release that ran before it
#   reserve              room on the card for going back, held during a trial
#   RELEASE/data.tar     the settings and state as that release left them, without the voice

readonly HOME_DIR=/opt/starbox
readonly CURRENT=$HOME_DIR/current
readonly TRIAL=$HOME_DIR/trial
readonly RESERVE=$HOME_DIR/reserve
readonly STATE_DIR=/var/lib/starbox
readonly KEPT_DIR=/var/lib/starbox-kept # in numbered folders, the data that rollbacks replaced
readonly CONFIG_DIR=/etc/starbox
readonly COMMAND=/usr/local/bin/starbox
readonly UNIT_DIR=/etc/systemd/system
readonly UNITS=(starbox.service starbox-hotspot.service starbox-recover.service)
# These do for the owner's page what the service may not. A release to go back to may lack them.
readonly OWNER_UNITS=(starbox-wifi.socket starbox-wifi@.service starbox-erase.path starbox-erase.service)
readonly HOTSPOT_DNS=/etc/NetworkManager/dnsmasq-shared.d/starbox-dns.conf
readonly POLKIT_RULE=/etc/polkit-1/rules.d/50-starbox.rules
# Large, and good for any release, so they are neither copied nor put back.
readonly VOICE_DIRS=(voice models)
readonly ERASE_REQUESTS='erase-kept-*' # in STATE_DIR, until erase.sh has carried them out

MEMORY=/proc/meminfo

# Prints nothing for a link that leads nowhere.
release_at() {
    realpath --canonicalize-existing --quiet "$1" || true
}

# Usage: point LINK RELEASE. A power cut leaves the old link or the new.
point() {
    ln --symbolic --force --no-dereference "$2" "$1.part"
    mv --no-target-directory "$1.part" "$1"
    sync --file-system "$HOME_DIR"
}

as_starbox() {
    runuser --user starbox -- "$@"
}

# systemd sees to it only while the box runs, and going back must not revive what was to be erased.
erase_if_asked() {
    if compgen -G "$STATE_DIR/$ERASE_REQUESTS" >/dev/null; then
        bash "$SOURCE/deploy/erase.sh"
    fi
}

build_release() {
    prune_releases
    release=$HOME_DIR/releases/$(date --utc +%Y%m%d-%H%M%S)-$RANDOM
    mkdir --parents "$release"
    cp --recursive "$SOURCE"/{deploy,systemd} "$release"
    chmod --recursive u=rwX,go=rX "$release"
    # lgpio and pip come from apt, so the venv must see the system's packages.
    python3 -m venv --system-site-packages --without-pip "$release/venv"
    install_app || die "pip could not install the release. With no internet, use --bring-wheels."
    # The service cannot write its own bytecode. pip would use one core, and compile the unused.
    python3 -m compileall -q -j 0 -x '/(setuptools|pygame/(docs|examples|tests))/' \
        "$release/venv/lib" || note "Some files would not compile. The next checks show if it matters."
    as_starbox "$release/venv/bin/starbox" config check >/dev/null ||
        die "The new release does not run with this box's settings, so it was not started."
}

# shellcheck disable=SC2034  # voice.sh reads `has_live_voice`.
install_app() {
    has_live_voice=false
    if ! has_memory_for_live_voice <"$MEMORY"; then
        note "This Pi has too little memory for the live voice. It plays speech rendered ahead."
    elif pip_install '[voice]'; then
        has_live_voice=true
        return
    else
        note "pip could not install the live voice, so it tries without."
    fi
    pip_install ''
}

# Usage: pip_install EXTRAS
pip_install() {
    local what=("$SOURCE$1")
    [[ ! -d $SOURCE/wheels ]] || what=(--no-index --find-links "$SOURCE/wheels" "starbox$1")
    "$release/venv/bin/python" -m pip install --quiet --disable-pip-version-check --no-cache-dir \
        --no-compile --no-warn-conflicts --only-binary :all: "${what[@]}"
}

# shellcheck disable=SC2154  # `with_data` comes from options.sh.
find_previous_release() {
    [[ -e $CURRENT ]] || die "Starbox is not installed here."
    release=$(release_at "$CURRENT/replaces")
    [[ -n $release ]] || die "This box has had only one release, so there is none to go back to."
    ! $with_data || [[ -f $release/data.tar ]] || die "That release's own data has been erased."
    note "${release##*/}"
}

# Takes away failed and half-built releases too.
prune_releases() {
    local folder link
    for folder in "$HOME_DIR"/releases/*; do
        for link in {"$CURRENT","$TRIAL"}{,/replaces}; do
            [[ ! $folder -ef $link ]] || continue 2
        done
        rm -rf "$folder"
    done
}

# A release brings its own units, so that going back takes them back too.
activate() {
    local unit
    for unit in "${UNITS[@]}"; do
        put "$1/systemd/$unit" "$UNIT_DIR/$unit"
    done
    put "$1/systemd/${POLKIT_RULE##*/}" "$POLKIT_RULE"
    if [[ -f $1/systemd/${OWNER_UNITS[0]} ]]; then
        add_owner_files "$1"
    else
        remove_owner_files
    fi
    ln --symbolic --force "$CURRENT/venv/bin/starbox" "$COMMAND"
    systemctl enable --quiet "${UNITS[@]}"
    point "$CURRENT" "$1"
}

add_owner_files() {
    local unit
    for unit in "${OWNER_UNITS[@]}"; do
        put "$1/systemd/$unit" "$UNIT_DIR/$unit"
    done
    put "$1/systemd/${HOTSPOT_DNS##*/}" "$HOTSPOT_DNS"
    systemctl enable --quiet --no-reload "${OWNER_UNITS[0]}"
}

# The socket and the path have stopped with the service.
remove_owner_files() {
    [[ ! -f $UNIT_DIR/${OWNER_UNITS[0]} ]] || systemctl disable --quiet --no-reload "${OWNER_UNITS[0]}"
    rm -f "${OWNER_UNITS[@]/#/$UNIT_DIR/}" "$HOTSPOT_DNS"
}

# Usage: put SOURCE TARGET. A power cut leaves the old file or the new.
put() {
    install -D --mode 644 "$1" "$2.part"
    sync "$2.part"
    mv "$2.part" "$2"
}

save_data() {
    local without_voice=("${VOICE_DIRS[@]/#/--exclude=${STATE_DIR#/}/}")
    local folders=("${STATE_DIR#/}" "${CONFIG_DIR#/}")
    (umask 077 && tar -cf "$1/data.part" "${without_voice[@]}" -C / "${folders[@]}")
    sync "$1/data.part"
    mv "$1/data.part" "$1/data.tar"
}

# Going back keeps the data that it replaces, so it needs room, and a trial may fill the card.
reserve_room() {
    local bytes
    bytes=$(stat --format %s "$1/data.tar")
    # Twice, since each unpacked file takes whole blocks. The rest is for folders and units.
    fallocate --length $((2 * bytes + 1000000)) "$RESERVE"
}

# Asks the release itself, with two commands that only read.
can_read_data() {
    as_starbox "$1/venv/bin/starbox" history --limit 1 &>/dev/null &&
        as_starbox "$1/venv/bin/starbox" config check &>/dev/null
}

restore_data() {
    tar -tf "$1/data.tar" >/dev/null
    keep_data
    find "$CONFIG_DIR" -mindepth 1 -delete
    tar -xpf "$1/data.tar" -C /
    sync
}

# Moves the data to the next free folder in KEPT_DIR. Cut off, it goes on where it stopped.
keep_data() {
    local name but_what_stays=() number=1 unfinished=$KEPT_DIR/unfinished
    for name in "${VOICE_DIRS[@]}" "$ERASE_REQUESTS"; do
        but_what_stays+=(! -name "$name")
    done
    mkdir --parents "$unfinished/settings"
    chgrp --reference "$STATE_DIR" "$KEPT_DIR"
    chmod 750 "$KEPT_DIR"
    cp --archive "$CONFIG_DIR/." "$unfinished/settings"
    find "$STATE_DIR" -mindepth 1 -maxdepth 1 "${but_what_stays[@]}" -exec mv -t "$unfinished" {} +
    while [[ -e $KEPT_DIR/$number ]]; do
        number=$((number + 1))
    done
    mv "$unfinished" "$KEPT_DIR/$number"
    # So that an admin can use it as a state folder.
    chgrp --reference "$STATE_DIR" "$KEPT_DIR/$number"
    chmod --reference "$STATE_DIR" "$KEPT_DIR/$number"
    sync
    note "The data as it stood is kept in $KEPT_DIR/$number."
}

tell_of_kept_data() {
    local latest
    [[ -d $KEPT_DIR ]] || return 0
    latest=$(find "$KEPT_DIR" -maxdepth 2 -path "$KEPT_DIR/[0-9]*/starbox.*" -printf '%h\n' |
        sort -V | tail -n 1)
    [[ -n $latest ]] || return 0
    note "To play on the data that the last rollback replaced, with a release that reads it:"
    note "  STARBOX_STATE_DIR=$latest starbox backup - | starbox restore -"
}

remove_services() {
    local unit
    for unit in "${UNITS[@]}"; do
        [[ ! -f $UNIT_DIR/$unit ]] || systemctl disable --quiet --now "$unit"
        rm -f "$UNIT_DIR/$unit"
    done
    remove_owner_files
    rm -f "$POLKIT_RULE"
    systemctl daemon-reload
    ! systemctl is-active --quiet starbox || die "The service is still running."
}

remove_releases() {
    rm -rf "$COMMAND" "$HOME_DIR"
}
