# shellcheck shell=bash
# shellcheck disable=SC2154  # The options come from options.sh.
# What happens on the Pi, in order. A dry run prints this list; on-pi.sh carries it out.

steps_on_pi() {
    "steps_to_$action"
}

steps_to_install() {
    step check_system "Check the system"
    step install_packages "Install the system packages"
    step add_user "Add the starbox user, its group and its folders"
    step choose_sound "Choose the sound output${sound:+: $sound}"
    step build_release "Build the new release, while any old one plays on"
    step set_up_voice "Store the rendered speech, and the live voice where memory allows"
    step set_up_hotspot "Prepare the hotspot${country:+, for the country $country}"
    step stop_power_saving "Switch Wi-Fi power saving off"
    step switch_release "Switch to it, and roll back unless it comes up healthy"
    step set_up_sound_card "Set up the sound card"
    step check_on_button "Check that a button on GPIO 3 can switch the Pi on"
    step announce_name "Announce the box's .local name${name:+: $name.local}"
    step show_address "Show the address"
}

steps_to_rollback() {
    local data="the data as it is now, or its own if it cannot read that"
    ! $with_data || data="the data as it left it"
    step find_previous_release "Find the release before this one"
    step switch_release "Switch to it, with $data"
    step show_address "Show the address"
}

steps_to_uninstall() {
    step remove_services "Stop and remove the services"
    step remove_system_settings "Remove the hotspot, the Wi-Fi setting, the .local name and the I2S overlay"
    step remove_releases "Remove the releases"
    if $purges; then
        step remove_data "Delete the settings, decks and games, and the starbox user"
    else
        step show_kept_data "Keep the settings, decks and games"
    fi
}
