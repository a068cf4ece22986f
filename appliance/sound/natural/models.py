"""Finding and fetching a Piper model, and whether this machine can run one."""

import os
from importlib.util import find_spec
from pathlib import Path

from appliance import paths
from appliance.errors import StarboxError
from appliance.sound.choice import MODEL_NAME

REPOSITORY = "rhasspy/piper-voices"
LIBRARIES = ("piper", "soundfile", "huggingface_hub")
LEAST_MEMORY = 900 * 1024 * 1024  # Piper peaks at 400 MB, and a 1 GB Pi reports about 920
NOT_CHOSEN = "The settings choose espeak-ng, by voice.name or voice.natural."
NOT_INSTALLED = "Piper is not installed. In the project's folder: pip install '.[voice]'"
NO_MEMORY = "This machine has too little memory for Piper. Run `starbox voice make` on another."


def find(model: str) -> Path | None:
    """Its .onnx file, at any depth in the models folder, with its .onnx.json beside it."""
    found = paths.models_dir().rglob(f"{model}.onnx")
    return next((path for path in found if path.with_suffix(".onnx.json").exists()), None)


def memory() -> int:
    """All that the machine has, in bytes."""
    return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")


def why_not_possible(model: str) -> str | None:
    """What would keep this machine from rendering even if it had the model."""
    if not model:
        return NOT_CHOSEN
    if memory() < LEAST_MEMORY:
        return NO_MEMORY
    if not all(map(find_spec, LIBRARIES)):
        return NOT_INSTALLED
    return None


def why_not_live(model: str) -> str | None:
    """What keeps this machine from rendering now."""
    if reason := why_not_possible(model):
        return reason
    return None if find(model) else f"The model {model} is not here. Run: starbox voice fetch"


def fetch(model: str) -> Path:
    """Downloads it unless it is here, with a progress bar. The service never calls this."""
    if reason := why_not_possible(model):
        raise StarboxError(reason)
    if found := find(model):
        return found
    os.environ.setdefault("HF_HUB_DISABLE_XET", "1")  # it would write to a home folder
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    os.umask(0o002)  # on a box, other admins and the deploy fetch into the same folders
    from huggingface_hub import hf_hub_download

    name = MODEL_NAME.sub(r"\2/\1/\3/\4/\g<0>.onnx", model)
    try:
        hf_hub_download(REPOSITORY, f"{name}.json", local_dir=paths.models_dir())
        return Path(hf_hub_download(REPOSITORY, name, local_dir=paths.models_dir()))
    except Exception as error:  # the hub's errors and its HTTP library's have no common base
        cause = str(error.__cause__ or error).partition("\n")[0]
        raise StarboxError(f"Cannot fetch the voice {model} from {REPOSITORY}: {cause}") from error
