# shellcheck shell=bash
# What Starbox needs of the system: packages, a user and folders.

readonly PACKAGES=(
    python3-venv python3-pip python3-lgpio espeak-ng alsa-utils
    avahi-daemon network-manager dnsmasq-base iw polkitd
)
# pygame's wheel brings every other library that it needs.
readonly PYGAME_LIBRARIES=(libglib2.0-0 libasound2)
readonly USERS=(starbox starbox-wifi) # the service, and what changes the Wi-Fi for it
readonly NEEDED_MEGABYTES=400

OS_RELEASE=/etc/os-release
BOARD_MODEL=/proc/device-tree/model

check_system() {
    local free
    [[ -d /run/systemd/system && -x /usr/bin/apt-get ]] ||
        die "This is not Raspberry Pi OS: it lacks systemd or apt."
    grep --quiet --no-messages 'Raspberry Pi' /proc/cpuinfo "$BOARD_MODEL" ||
        die "This is not a Raspberry Pi. To play on another computer: make run"
    [[ $(getconf LONG_BIT) == 64 ]] || die "This system is 32-bit. Use 64-bit Raspberry Pi OS."
    python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
        die "Starbox needs Python 3.11 or later. Use Raspberry Pi OS Bookworm or Trixie."
    free=$(df --block-size 1M --output=avail /opt | tail --lines 1)
    ((free >= NEEDED_MEGABYTES)) ||
        die "The SD card has $((free)) MB free, and a deploy needs $NEEDED_MEGABYTES."
}

wanted_packages() {
    local suffix=t64 # Trixie renamed the libraries
    ! grep --quiet --line-regexp 'VERSION_CODENAME=bookworm' "$OS_RELEASE" || suffix=''
    printf '%s\n' "${PACKAGES[@]}" "${PYGAME_LIBRARIES[@]/%/$suffix}"
}

missing_packages() {
    local package
    for package in $(wanted_packages); do
        [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$package" 2>&1) == installed ]] ||
            echo "$package"
    done
}

install_packages() {
    local missing apt=(apt-get -qq --option DPkg::Lock::Timeout=300)
    mapfile -t missing < <(missing_packages)
    ((${#missing[@]})) || return 0
    note "${missing[*]}"
    export DEBIAN_FRONTEND=noninteractive
    dpkg --configure --pending # in case an earlier deploy was cut off here
    "${apt[@]}" update || note "apt could not refresh its lists, so it uses those it has."
    "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" >/dev/null ||
        die "apt could not install ${missing[*]}. The Pi needs the internet once, for these."
    [[ -z $(missing_packages) ]] || die "Still missing: $(missing_packages)"
}

add_user() {
    local user
    groupadd --system --force gpio
    groupadd --system --force starbox
    for user in "${USERS[@]}"; do
        getent passwd "$user" >/dev/null ||
            useradd --system --gid starbox --home-dir /nonexistent --shell /usr/sbin/nologin "$user"
    done
    [[ $(id --user starbox) -lt 1000 ]] ||
        die "A person logs in as starbox, and the service needs that name. Use another login."
    # Setgid, so that what an admin writes belongs to the group that the service is in.
    install --directory --owner starbox --group starbox --mode 2770 \
        "$STATE_DIR" "$STATE_DIR/decks" "$CONFIG_DIR"
    if [[ ${SUDO_USER:-root} != root ]]; then
        usermod --append --groups starbox,systemd-journal "$SUDO_USER"
        note "$SUDO_USER is an admin of the box."
    fi
    as_starbox test -w "$STATE_DIR" || die "The starbox user cannot write to $STATE_DIR."
}

# The firmware itself wakes a halted Pi when GPIO 3 is grounded. No overlay claims the pin, so
# settings that put a button or a lamp there keep working.
check_on_button() {
    if grep --quiet --no-messages 'Raspberry Pi 5' "$BOARD_MODEL"; then
        note "On a Pi 5 it cannot. Use the Pi's own power button, or wire one to its J2 pads."
    elif [[ $(rpi-eeprom-config 2>/dev/null || true) == *WAKE_ON_GPIO=0* ]]; then
        note "This Pi's firmware forbids it. Set WAKE_ON_GPIO=1 in: sudo rpi-eeprom-config --edit"
    fi
}

remove_system_settings() {
    remove_name
    remove_overlay
    remove_hotspot
    remove_wifi_settings
}

remove_data() {
    local user
    rm -rf "$STATE_DIR" "$KEPT_DIR" "$CONFIG_DIR"
    for user in "${USERS[@]}"; do
        ! getent passwd "$user" >/dev/null || userdel "$user" 2>/dev/null
    done
    ! getent group starbox >/dev/null || groupdel starbox
    echo "Starbox is gone, and so is its data."
}

show_kept_data() {
    echo "Starbox is gone. Its data stays in $STATE_DIR and $CONFIG_DIR."
}
