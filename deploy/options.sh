# shellcheck shell=bash
# shellcheck disable=SC2034  # The options are read by the scripts that source this.
# The command line, which both halves of a deploy read.

usage() {
    cat <<'END'
Usage: ./deploy.sh [OPTION...] USER@HOST
       ./deploy.sh [OPTION...] --local

Make a Raspberry Pi a Starbox: over SSH, or with --local on the Pi itself. It needs 64-bit
Raspberry Pi OS, Bookworm or Trixie. Run it again to upgrade: settings, decks and the game in
progress stay, and a release that does not come up healthy is rolled back.

Installing:
  --sound OUTPUT      i2s, usb, jack, or a card's name from `aplay -l`. Without it an upgrade
                      changes nothing, and a new box takes the card that is fitted, or else i2s.
  --name NAME         Answer to NAME.local. A new box is starbox.local.
  --country CODE      The Wi-Fi country, such as GB. Wi-Fi is off until the Pi has one.
  --bring-wheels      Fetch the Python packages here, for a Pi with no internet.
  --voice-cache DIR   Bring the speech in this folder, in place of the one that
                      `starbox voice make` usually fills. Nothing is rendered.
  --no-render         Do not render the natural voice here, for a Pi too small to run it.

Going back:
  --rollback          Run the release before this one, with the data as it is now. If it cannot
                      read that, it gets back the data as it left it, and the newer is kept.
    --with-data       Put back the data as that release left it, in any case.
  --uninstall         Remove Starbox, but keep its settings, decks and games.
    --purge           Delete those too.

Any time:
  -n, --dry-run       Show the steps. Nothing is contacted or changed.
  -F, --ssh-config F  Give ssh this configuration file.
  --password-stdin    Read the sudo password from standard input, for scripts.
  -h, --help          Show this.

Exit status: 0 done, 1 failed, 2 bad usage.
END
}

refuse() {
    printf 'Error: %s\nSee: ./deploy.sh --help\n' "$*" >&2
    exit 2
}

# Usage: require VALUE PATTERN COMPLAINT
require() {
    local LC_ALL=C
    [[ $1 =~ ^($2)$ ]] || refuse "$3"
}

parse_options() {
    action=install target='' ssh_config='' sound='' name='' country='' voice_cache=''
    is_local=false brings_wheels=false password_on_stdin=false with_data=false purges=false
    renders=true
    pi_arguments=(--local)
    while (($#)); do
        case $1 in
            --sound=* | --name=* | --country=* | --voice-cache=* | --ssh-config=*)
                take_value "${1%%=*}" "${1#*=}"
                ;;
            --sound | --name | --country | --voice-cache | --ssh-config | -F)
                take_value "$1" "${2-}"
                shift
                ;;
            -*) take_flag "$1" ;;
            *) take_target "$1" ;;
        esac
        shift
    done
    check_combination
}

take_value() {
    case $1 in
        --sound)
            require "$2" '[A-Za-z0-9_][A-Za-z0-9_-]*' "--sound takes i2s, usb, jack or a card's name."
            sound=$2
            ;;
        --name)
            require "$2" '[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?' \
                "--name takes small letters, digits and hyphens, without .local."
            name=$2
            ;;
        --country)
            require "$2" '[A-Z]{2}' "--country takes two capital letters, such as GB."
            country=$2
            ;;
        --voice-cache)
            [[ -d $2 ]] || refuse "--voice-cache takes a folder, and '$2' is not one."
            voice_cache=$(CDPATH='' cd -- "$2" && pwd) renders=false
            return
            ;;
        *)
            [[ -f $2 ]] || refuse "$1 takes an SSH configuration file, and '$2' is not a file."
            ssh_config=$2
            return
            ;;
    esac
    pi_arguments+=("$1" "$2")
}

take_flag() {
    case $1 in
        -h | --help) usage && exit ;;
        -n | --dry-run) is_dry_run=true ;;
        --local) is_local=true renders=false ;;
        --bring-wheels) brings_wheels=true ;;
        --no-render) renders=false ;;
        --password-stdin) password_on_stdin=true ;;
        --with-data) with_data=true pi_arguments+=("$1") ;;
        --purge) purges=true pi_arguments+=("$1") ;;
        --rollback | --uninstall)
            [[ $action == install ]] || refuse "Give only one of --rollback and --uninstall."
            action=${1#--} pi_arguments+=("$1")
            ;;
        *) refuse "There is no option $1." ;;
    esac
}

take_target() {
    [[ -z $target ]] || refuse "Name one Pi at a time."
    require "$1" '([A-Za-z0-9_][A-Za-z0-9_.-]*@)?[A-Za-z0-9_:][A-Za-z0-9_.:%-]*' \
        "'$1' is not USER@HOST."
    target=$1
}

check_combination() {
    if $is_local; then
        [[ -z $target$ssh_config ]] || refuse "--local uses no SSH, so it takes no host and no -F."
    else
        [[ -n $target ]] || refuse "Name the Pi as USER@HOST, or use --local on the Pi itself."
    fi
    ! $with_data || [[ $action == rollback ]] || refuse "--with-data goes with --rollback."
    ! $purges || [[ $action == uninstall ]] || refuse "--purge goes with --uninstall."
    if [[ $action != install ]] && { $brings_wheels || [[ -n $sound$name$country$voice_cache ]]; }; then
        refuse "--$action takes none of --sound, --name, --country, --bring-wheels, --voice-cache."
    fi
}
