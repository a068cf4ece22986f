#!/bin/bash
# Starts the box's own hotspot when it has no network, and gives it up for a known one.
# It takes no network away from people who are playing.
#
# A loop, because a timer would write to the journal at every round.
set -uo pipefail

readonly HOTSPOT=starbox-hotspot
readonly ROUND_SECONDS=${ROUND_SECONDS:-15}
readonly ROUNDS_BEFORE_STARTING=3
readonly ROUNDS_FOR_JOINING=12
readonly ROUNDS_BEFORE_LEAVING=8
readonly SCAN_SECONDS=12
readonly IDLE_SECONDS=600
readonly REJOIN_SECONDS=45
readonly BOX_IS_DOWN=3
readonly HOTSPOT_SSH=10.42.0.1:22

# Shared with `starbox wifi`: the lock that it holds while it tries a network, and what it lists.
WIFI_LOCK=/var/lib/starbox/wifi.lock
NEARBY=/run/starbox-hotspot/nearby

# shellcheck source=systemd/keep-wifi.sh
. "$(dirname "${BASH_SOURCE[0]}")/keep-wifi.sh"

state=''
rounds=0 # since the state changed, or a switch was last weighed
had_network=false
last_wifi='' # the name of the profile that was last in use

nm() {
    LC_ALL=C.UTF-8 nmcli --terse --escape no "$@"
}

look() {
    devices=$(nm --fields DEVICE,TYPE,STATE,CONNECTION device) || return
    radio=$(awk -F: '$2 == "wifi" && $3 !~ /^un/ {print $1; exit}' <<<"$devices")
}

has_network() {
    awk -F: -v own=$HOTSPOT '$2 ~ /^(wifi|ethernet)$/ && $3 ~ /^connected/ && $4 != own {found = 1}
        END {exit !found}' <<<"$devices"
}

present_state() {
    if grep --quiet ":$HOTSPOT\$" <<<"$devices"; then
        echo hotspot
    elif has_network; then
        echo online
    else
        echo offline
    fi
}

# Phones sleep between turns, so a recent move counts as much as an open page.
people_are_playing() {
    local status
    status=$(starbox status --json 2>/dev/null) || {
        (($? != BOX_IS_DOWN)) # a box that is up but does not answer may be in use
        return
    }
    python3 -c '
import json, sys
box = json.load(sys.stdin)
is_recent = box["idle_seconds"] < int(sys.argv[1])
sys.exit(not (box["screens"] or box["owner_page_open"] or is_recent and (box["game"] or box["seats"])))
' $IDLE_SECONDS <<<"$status"
}

admin_is_on_hotspot() {
    [[ -n $(ss --no-header --tcp state established src "$HOTSPOT_SSH") ]]
}

admin_is_changing_wifi() {
    [[ -r $WIFI_LOCK ]] && ! flock --nonblock --shared 8 8<"$WIFI_LOCK"
}

# The UUIDs of the networks that the box joins by itself, which the hotspot is not.
known_profiles() {
    nm --fields UUID,TYPE,AUTOCONNECT connection show |
        awk -F: '$2 == "802-11-wireless" && $3 == "yes" {print $1}'
}

ssid_of() {
    nm --get-values 802-11-wireless.ssid connection show "$1"
}

known_ssids() {
    local uuid
    for uuid in $(known_profiles); do
        ssid_of "$uuid"
    done
}

# After one failed handshake NetworkManager never tries a network again unless it is told to.
rejoin_network_in_sight() {
    local uuid ssid in_sight
    nm --fields SIGNAL,SECURITY,SSID device wifi list ifname "$radio" >"$NEARBY"
    in_sight=$(cut --delimiter : --fields 3- "$NEARBY")
    for uuid in $(known_profiles); do
        ssid=$(ssid_of "$uuid")
        grep --quiet --line-regexp --fixed-strings --regexp "$ssid" <<<"$in_sight" || continue
        rejoin uuid "$uuid" && return
    done
    return 1
}

# Usage: rejoin uuid UUID, or rejoin id NAME
rejoin() {
    nm --wait "$REJOIN_SECONDS" connection up "$@" ifname "$radio" &>/dev/null
}

# In two steps, because `iw scan` can spin for ever when it waits for the results itself.
scan_as_hotspot() {
    timeout "$SCAN_SECONDS" iw dev "$radio" scan trigger ap-force || return
    sleep "$SCAN_SECONDS"
    timeout "$SCAN_SECONDS" iw dev "$radio" scan dump
}

known_network_may_be_near() {
    local known scan
    known=$(known_ssids)
    [[ -n $known ]] || return
    if scan=$(scan_as_hotspot 2>/dev/null); then
        # iw writes what is not ASCII as \xNN.
        printf '%b\n' "$(sed -n 's/^\tSSID: //p' <<<"$scan")" |
            grep --line-regexp --fixed-strings --regexp "$known" >/dev/null
    else
        # This radio cannot scan while it is a hotspot. Stop to look, if nobody has joined.
        [[ -z $(iw dev "$radio" station dump) ]]
    fi
}

# A router that restarts in mid-game is waited for: the phones will go back to it. With no
# network since boot there is nothing to wait for, and players may be waiting for the hotspot.
while_offline() {
    local patience=$ROUNDS_BEFORE_STARTING
    [[ $devices != *:wifi:connecting* ]] || patience=$ROUNDS_FOR_JOINING
    ((rounds >= patience)) && [[ -n $radio ]] || return 0
    rounds=0
    rejoin_network_in_sight && return
    if $had_network && people_are_playing; then
        [[ -z $last_wifi ]] || rejoin id "$last_wifi" # a hidden network is never in sight
        return 0
    fi
    # Those tries took time, in which the radio may have been put to use.
    look && ! has_network && ! admin_is_changing_wifi || return 0
    echo "No known network, so the hotspot starts."
    had_network=false
    nm connection up "$HOTSPOT" ifname "$radio" >/dev/null
}

hotspot_is_in_use() {
    admin_is_on_hotspot || admin_is_changing_wifi || people_are_playing
}

while_online() {
    had_network=true
    last_wifi=$(sed --quiet 's/^[^:]*:wifi:connected://p' <<<"$devices")
}

while_hotspot() {
    ((rounds >= ROUNDS_BEFORE_LEAVING)) || return 0
    rounds=0
    hotspot_is_in_use && return
    has_network || known_network_may_be_near || return 0
    hotspot_is_in_use && return # a scan takes seconds
    echo "Nobody is playing, so the hotspot makes way for a known network."
    nm connection down "$HOTSPOT" >/dev/null
    # NetworkManager joins only what it has seen itself, so the rounds wait for its scan.
    nm device wifi list --rescan yes ifname "$radio" &>/dev/null
}

one_round() {
    local before=$state
    if admin_is_changing_wifi; then
        rounds=0
        return
    fi
    look 2>/dev/null || return 0
    keep_wifi_profiles
    state=$(present_state)
    [[ $state == "$before" ]] || rounds=0
    rounds=$((rounds + 1))
    case $state in
        online) while_online ;;
        offline) while_offline ;;
        hotspot) while_hotspot ;;
    esac
}

if [[ ${BASH_SOURCE[0]} == "$0" ]]; then
    while sleep "$ROUND_SECONDS"; do
        one_round
    done
fi
