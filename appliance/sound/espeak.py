"""espeak-ng: a robotic voice, but small and quick enough to speak on demand on any Pi."""

import re
import struct
import subprocess
from functools import lru_cache

from appliance.errors import StarboxError
from appliance.sound import phonemes

PROGRAM = "espeak-ng"
INSTALL = "sudo apt install espeak-ng (on a Mac: brew install espeak-ng)"
MISSING = f"No voice: espeak-ng is not installed. Run: {INSTALL}"
PATIENCE_SECONDS = 10
LOUDNESS = "135"  # near the natural voice's, and short of clipping
MOST_KEPT, LONGEST_KEPT = 64, 30  # phrases, and letters in each: a few megabytes in all


class EspeakMissing(StarboxError):
    """The program is not installed."""


def synthesise(text: str, voice: str, words_a_minute: int) -> bytes:
    """A WAV file of a text from `pronounce`."""
    wav = _run(text, "--stdout", "-z", "-a", LOUDNESS, "-v", voice, "-s", str(words_a_minute))
    return _with_true_length(wav) if wav else wav


_synthesise_once = lru_cache(MOST_KEPT)(synthesise)


def recall_or_synthesise(text: str, voice: str, words_a_minute: int) -> bytes:
    """Names and short phrases come round every turn, and starting the program is dear."""
    make = _synthesise_once if len(text) <= LONGEST_KEPT else synthesise
    return make(text, voice, words_a_minute)


def transcribe(text: str) -> str:
    """The IPA of a text from `pronounce`."""
    return " ".join(_run(text, "-q", "--ipa", "-v", "en-us").decode().split())


def _run(text: str, *options: str) -> bytes:
    """The text goes on standard input, so it can never be taken for an option."""
    text = phonemes.BLOCK.sub(lambda block: f"[[{phonemes.for_espeak(block[1])}]]", text)
    text = re.sub(r"\]\](?=\S)", "]] ", text)  # or it would say "dot"
    try:
        return subprocess.run(
            [PROGRAM, *options],
            input=text.encode(),
            capture_output=True,
            check=True,
            timeout=PATIENCE_SECONDS,
        ).stdout
    except FileNotFoundError as error:
        raise EspeakMissing(MISSING) from error
    except subprocess.CalledProcessError as error:
        cause = error.stderr.decode(errors="replace").strip()[:200]
        raise StarboxError(f"The voice failed: {cause or 'espeak-ng crashed.'}") from error
    except (subprocess.TimeoutExpired, OSError) as error:
        raise StarboxError(f"The voice failed: {error}") from error


def _with_true_length(wav: bytes) -> bytes:
    """Into a pipe espeak-ng claims 2 GB of sound, which SDL would ask a small Pi to find."""
    riff, data = (struct.pack("<I", len(wav) - start) for start in (8, 44))
    return wav[:4] + riff + wav[8:40] + data + wav[44:]
