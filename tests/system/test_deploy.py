"""deploy.sh, up to the moment that it would reach a Pi. Here ssh and sudo only take notes."""

import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
CALLS = Path("calls")


@pytest.fixture
def deploy(fake):
    for program in ("ssh", "sudo", "python3", "tar"):
        fake(program, f"echo {program} >>{CALLS}; exit 255")

    def run(*arguments):
        command = [ROOT / "deploy.sh", *arguments]
        return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)

    return run


@pytest.fixture
def willing_pi(fake, deploy):
    """Answers as a Pi would, and notes the words that its shell would find in each command."""
    fake("tar", "true")
    fake("make", "false")  # so the voice is not rendered
    fake(
        "ssh",
        f"""
        case "$*" in *" -O "*) exit ;; esac
        for command; do :; done
        eval "set -- $command"
        (IFS='|' && echo "$*") >>{CALLS}
        case $1 in
            mktemp) echo "/var/tmp/starbox-deploy.it's \\$odd" ;;
            id) echo 1000 ;;
            sudo) [ "$2" != -n ] ;;
        esac
        """,
    )


def test_the_help_names_every_option(deploy):
    result = deploy("--help")
    options = set(re.findall(r"--[a-z][a-z-]+", (ROOT / "deploy/options.sh").read_text()))
    assert result.returncode == 0
    assert options == set(re.findall(r"--[a-z][a-z-]+", result.stdout))


@pytest.mark.parametrize(
    ("arguments", "step"),
    [
        (["me@pi"], "roll back unless it comes up healthy"),
        (["me@pi", "--bring-wheels"], "Fetch the Pi's wheels"),
        (["me@pi", "--sound=usb"], "Choose the sound output: usb"),
        (["--name", "den", "192.168.1.9"], "den.local"),
        (["me@pi", "--rollback"], "with the data as it is now"),
        (["me@pi", "--uninstall"], "Keep the settings"),
        (["me@pi", "--uninstall", "--purge"], "Delete the settings"),
        (["--local"], "Reach this machine"),
    ],
)
def test_a_dry_run_shows_the_steps_and_runs_nothing(deploy, arguments, step):
    result = deploy("--dry-run", *arguments)
    assert (result.returncode, result.stderr) == (0, "")
    assert step in result.stdout
    assert not CALLS.exists()


@pytest.mark.parametrize("others", [["me@pi", "--no-render"], ["me@pi", "--rollback"], ["--local"]])
def test_the_voice_is_rendered_only_for_an_install_from_another_machine(deploy, others):
    assert "Render the natural voice" in deploy("--dry-run", "me@pi").stdout
    assert "Render the natural voice" not in deploy("--dry-run", *others).stdout


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ([], "Name the Pi"),
        (["me@pi", "me@other"], "one Pi at a time"),
        (["me@pi", "--local"], "takes no host"),
        (["me@pi", "--force"], "no option --force"),
        (["-oUser=me"], "no option"),
        (["me@pi; true"], "is not USER@HOST"),
        (["me@-pi"], "is not USER@HOST"),
        (["me@pi\nother"], "is not USER@HOST"),
        (["me@pi", "--sound"], "--sound takes"),
        (["me@pi", "--sound", "--rollback"], "--sound takes"),
        (["me@pi", "--sound", "$(true)"], "--sound takes"),
        (["me@pi", "--name", "den.local"], "--name takes"),
        (["me@pi", "--country", "gb"], "--country takes"),
        (["me@pi", "-F", "absent"], "is not a file"),
        (["me@pi", "--voice-cache", "absent"], "takes a folder"),
        (["me@pi", "--rollback", "--uninstall"], "only one of"),
        (["me@pi", "--purge"], "goes with --uninstall"),
        (["me@pi", "--with-data"], "goes with --rollback"),
        (["me@pi", "--rollback", "--sound", "usb"], "takes none of"),
    ],
)
def test_bad_usage_is_refused(deploy, arguments, complaint):
    result = deploy("--dry-run", *arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert complaint in result.stderr


def test_a_pi_that_does_not_answer_is_named(deploy):
    result = deploy("me@pi")
    assert result.returncode == 1
    assert "Cannot log in to me@pi" in result.stderr


def test_words_reach_the_pi_unchanged_and_the_upload_is_removed(deploy, willing_pi):
    assert deploy("me@pi", "--password-stdin", "--sound", "usb").returncode == 0
    upload = "/var/tmp/starbox-deploy.it's $odd"
    assert CALLS.read_text().splitlines()[-2:] == [
        f"sudo|-S|-p||bash|{upload}/deploy/on-pi.sh|--local|--sound|usb",
        f"rm|-rf|{upload}",
    ]


def test_with_no_terminal_a_sudo_password_is_asked_for_by_option(deploy, willing_pi):
    result = deploy("me@pi")
    assert result.returncode == 1
    assert "--password-stdin" in result.stderr


@pytest.mark.parametrize("script", ["common", "options", "steps", "voice", "wheels", "../deploy"])
def test_the_laptops_half_uses_nothing_from_bash_4(script):
    newer = r"mapfile|readarray|coproc|(declare|local) -[Agn]|&>>|\|&|;;?&|\$\{\w+(,|\^|@[A-Z])"
    assert not re.search(newer, (ROOT / f"deploy/{script}.sh").read_text())
