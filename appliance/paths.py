"""Where the box keeps its files: the system's folders once deployed, else the user's own."""

import fcntl
import glob
import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

SYSTEM_STATE_DIR = Path("/var/lib/starbox")
SYSTEM_CONFIG = Path("/etc/starbox/config.toml")
SYSTEM_SOCKET = Path("/run/starbox/admin.sock")
SYSTEM_WIFI_SOCKET = Path("/run/starbox-wifi.sock")
MEGABYTE = 1_000_000
LONGEST_SOCKET_PATH = 100  # sockaddr_un holds 104 bytes on macOS and 108 on Linux


def state_dir() -> Path:
    if named := os.environ.get("STARBOX_STATE_DIR"):
        return Path(named).absolute()
    if SYSTEM_STATE_DIR.exists():
        return SYSTEM_STATE_DIR
    return _user_dir("XDG_STATE_HOME", ".local/state")


def config_file() -> Path:
    if named := os.environ.get("STARBOX_CONFIG"):
        return Path(named).absolute()
    if SYSTEM_CONFIG.parent.exists():
        return SYSTEM_CONFIG
    return _user_dir("XDG_CONFIG_HOME", ".config") / "config.toml"


def decks_dir(state: Path) -> Path:
    return state / "decks"


def voice_dir(state: Path) -> Path:
    """Rendered speech, which can be made again and so is in no backup."""
    return state / "voice"


def models_dir() -> Path:
    """Voice models. Off the box they are shared by every state folder, so fetched only once."""
    if named := os.environ.get("STARBOX_MODELS_DIR"):
        return Path(named).absolute()
    if state_dir() == SYSTEM_STATE_DIR:
        return SYSTEM_STATE_DIR / "models"
    return _user_dir("XDG_CACHE_HOME", ".cache") / "models"


def admin_socket(state: Path) -> Path:
    if state == SYSTEM_STATE_DIR:
        return SYSTEM_SOCKET
    beside_state = state.resolve() / "admin.sock"
    if len(os.fsencode(beside_state)) <= LONGEST_SOCKET_PATH:
        return beside_state
    digest = hashlib.sha256(os.fsencode(beside_state)).hexdigest()[:16]
    return Path(tempfile.gettempdir()) / f"starbox-{digest}.sock"


def wifi_socket(state: Path) -> Path:
    """Where the Wi-Fi helper listens. Only a deploy sets one up."""
    return SYSTEM_WIFI_SOCKET if state == SYSTEM_STATE_DIR else state / "wifi.sock"


def write_whole(
    path: Path, content: bytes | Iterator[bytes], outdated: Iterable[Path] = ()
) -> None:
    """Replace a file so that a power cut leaves the old content or the new, never a part.

    The `outdated` files are removed once the new content is safe, just before it takes the name.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = draft_of(path)
    try:
        with draft.open("wb") as file, held(draft):
            file.writelines([content] if isinstance(content, bytes) else content)
            file.flush()
            os.fsync(file.fileno())
            draft.chmod(0o664)  # the service and every admin share these files through their group
            for other in outdated:
                other.unlink(missing_ok=True)
            draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise OSError(error.errno, error.strerror, str(path)) from error
    sync_folder(path.parent)


def numbered(path: Path) -> Path:
    """The first of `path-1`, `path-2` and so on that is free, with no log or index of its name."""
    names = (path.with_name(f"{path.name}-{number}") for number in count(1))
    return next(name for name in names if not _is_taken(name))


def name_for_damaged(path: Path) -> Path:
    """A free name under which to keep a damaged file."""
    return numbered(path.with_name(f"{path.name}.damaged"))


def draft_of(path: Path) -> Path:
    """Where this process prepares what will become `path`."""
    return path.with_name(f".{path.name}.{os.getpid()}.part")


@contextmanager
def held(draft: Path) -> Iterator[None]:
    """Mark a file or folder as in use, until the block or the process ends."""
    with _opened(draft) as handle:
        fcntl.flock(handle, fcntl.LOCK_EX)
        yield


def remove_drafts(folder: Path, pattern: str = "*.part") -> None:
    """Clear away what killed commands left. A draft that is still `held` stays."""
    for draft in folder.glob(pattern):
        with suppress(OSError), _opened(draft) as handle:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            if draft.is_dir():
                shutil.rmtree(draft)
            else:
                draft.unlink()


def remove_drafts_of(path: Path) -> None:
    """For a folder that holds other people's files too."""
    remove_drafts(path.parent, f".{glob.escape(path.name)}.[0-9]*.part")


def sync_folder(folder: Path) -> None:
    """Make the names in a folder survive a power cut."""
    with _opened(folder) as handle:
        os.fsync(handle)


def _is_taken(path: Path) -> bool:
    return path.exists() or any(path.parent.glob(f"{glob.escape(path.name)}-*"))


@contextmanager
def _opened(path: Path) -> Iterator[int]:
    handle = os.open(path, os.O_RDONLY)
    try:
        yield handle
    finally:
        os.close(handle)


def _user_dir(variable: str, usual: str) -> Path:
    return Path(os.environ.get(variable) or Path.home() / usual) / "starbox"
