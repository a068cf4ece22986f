"""Plays a quiz on a box with the natural voice, in the folder given. test_privacy.py runs it."""

import fcntl
import os
import socket
import struct
import sys
from pathlib import Path
from random import Random

from tests.support.bots import play_over_http
from tests.support.live import LiveBox, until

SET_INTERFACE_FLAGS, UP = 0x8914, 1


def bring_loopback_up():
    """It is down in a new network namespace."""
    with socket.socket() as handle:
        fcntl.ioctl(handle, SET_INTERFACE_FLAGS, struct.pack("16sH22x", b"lo", UP))


def play(folder):
    live = LiveBox(folder, STARBOX_MODELS_DIR=os.environ["STARBOX_MODELS_DIR"])
    del live.environment["HF_HUB_OFFLINE"]
    live.environment.pop("ORT_DISABLE_TELEMETRY", None)  # the box must see to that itself
    try:
        live.start()
        phones = [live.phone(name) for name in ("Ada", "Ben")]
        phones[0].act("start", "quiz")
        until(lambda: any(live.state.glob("voice/*/*.ogg")), seconds=120)
        play_over_http(phones, Random(1))
    finally:
        live.stop()


if __name__ == "__main__":
    if "--in-namespace" in sys.argv:
        bring_loopback_up()
    play(Path(sys.argv[1]))
