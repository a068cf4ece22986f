# shellcheck shell=bash
# shellcheck disable=SC2154  # The options come from options.sh, and `release` from releases.sh.
# The natural voice: speech that was rendered ahead, and the model that renders more on the Pi.
# A box plays without either, so nothing here fails a deploy.

readonly LIVE_VOICE_MEGABYTES=900 # the model peaks at 400
readonly LONG_RENDER_SECONDS=120
readonly MODEL_FETCH_SECONDS=900
readonly BOX_STATE_DIR=/var/lib/starbox
readonly BOX_CONFIG=/etc/starbox/config.toml

# Reads /proc/meminfo from standard input.
has_memory_for_live_voice() {
    awk -v least=$LIVE_VOICE_MEGABYTES '$1 == "MemTotal:" {megabytes = $2 / 1024}
        END {exit megabytes < least}'
}

# On the laptop

# With the box's own settings, since its voice and pace decide what it can play.
render_voice() {
    local began=$SECONDS
    if on_pi cat /proc/meminfo </dev/null | has_memory_for_live_voice; then
        note "This Pi renders its own."
        return
    fi
    on_pi cat "$BOX_CONFIG" </dev/null >"$scratch/config.toml" 2>/dev/null || true
    note "The first time takes over two hours of one core, shared among this machine's cores."
    note "The most-heard lines come first. Ctrl+C goes on with the deploy; the next one resumes."
    trap : INT
    STARBOX_CONFIG=$scratch/config.toml make_voice </dev/null ||
        note "The deploy goes on. espeak-ng says what is not rendered yet."
    trap - INT
    # The maker may have walked away, and sudo would not wait for a password.
    if [[ -t 0 ]] && ((SECONDS - began > LONG_RENDER_SECONDS)); then
        read -r -p "    Press Enter to install. "
    fi
}

make_voice() {
    make -s -C "$SOURCE" voice && "$SOURCE/.venv/bin/starbox" voice make
}

send_voice_cache() {
    local state=${STARBOX_STATE_DIR:-${XDG_STATE_HOME:-$HOME/.local/state}/starbox}
    local folder=${voice_cache:-$state/voice}
    if [[ -d $folder ]]; then
        send_missing "$folder" voice '*.ogg'
    else
        note "There is none in $folder. To render it: starbox voice make"
    fi
}

send_voice_model() {
    local folder=${STARBOX_MODELS_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/starbox/models}
    [[ ! -d $folder ]] || send_missing "$folder" models '*.onnx' '*.onnx.json'
}

# Usage: send_missing FOLDER NAME PATTERN... Sends what the box's folder of that name lacks.
send_missing() {
    local folder=$1 name=$2 pattern list=$scratch/$2 count
    # shellcheck disable=SC2016  # The Pi's shell expands this.
    on_pi sh -c 'cd "$1" 2>/dev/null && find . -type f' - "$BOX_STATE_DIR/$name" </dev/null |
        LC_ALL=C sort >"$list.there" || true
    for pattern in "${@:3}"; do
        (cd "$folder" && find -L . -type f -name "$pattern" ! -path '*/.*')
    done | LC_ALL=C sort | LC_ALL=C comm -23 - "$list.there" >"$list.missing"
    count=$(wc -l <"$list.missing")
    note "New files for the Pi's $name folder: $((count))"
    ((count > 0)) || return 0

    on_pi mkdir "$upload/$name" </dev/null
    if ! COPYFILE_DISABLE=1 tar -chf - -C "$folder" -T "$list.missing" |
        on_pi tar -xmf - --warning=no-unknown-keyword -C "$upload/$name"; then
        on_pi rm -rf "$upload/$name" </dev/null
        note "They did not reach the Pi, so the deploy goes on without them. Is its SD card full?"
    fi
}

# On the Pi

set_up_voice() {
    local name
    for name in "${VOICE_DIRS[@]}"; do
        [[ ! -d $SOURCE/$name ]] || add_to_state "$name" ||
            note "The files for $STATE_DIR/$name could not be stored. Is the SD card full?"
    done
    rm -rf "$STATE_DIR/.arriving"
    if $has_live_voice; then
        as_starbox timeout "$MODEL_FETCH_SECONDS" "$release/venv/bin/starbox" voice fetch ||
            note "With no model, espeak-ng says what was not rendered ahead. Deploy again to retry."
    fi
    # Admins fetch models too. What an admin owns here is already shared.
    as_starbox chmod --quiet --recursive g+rwX "$STATE_DIR/models" || true
}

# A file gets its name only once it is whole on the disk: one that is there is never sent again.
add_to_state() {
    local arriving=$STATE_DIR/.arriving/$1
    (
        umask 007
        as_starbox mkdir --parents "$arriving" "$STATE_DIR/$1" &&
            tar -cf - --mode ug=rwX,o= -C "$SOURCE/$1" . | as_starbox tar -xf - -C "$arriving" &&
            sync --file-system "$arriving" &&
            as_starbox cp --recursive --link --force "$arriving/." "$STATE_DIR/$1"
    )
}
