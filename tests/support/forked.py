"""Runs `starbox` in a fork of one warm process, which spares each test Python's start."""

import mmap
import multiprocessing
import os
import struct
import sys
import time

PROCESSES = multiprocessing.get_context("forkserver")
PROCESSES.set_forkserver_preload(["tests.support.preloaded"])
SECONDS = struct.Struct("d")


class ForkedStarbox:
    """As much of `subprocess.Popen` as the tests use. Its three streams are files."""

    def __init__(self, arguments, environment, folder, streams, skipped_file=None):
        job = (list(arguments), environment, folder, streams, skipped_file)
        self._process = PROCESSES.Process(target=_run, args=job)
        self._process.start()
        self.pid = self._process.pid
        self.terminate, self.kill = self._process.terminate, self._process.kill

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout):
        self._process.join(timeout)
        if self.poll() is None:
            self.kill()
            raise TimeoutError(f"starbox was still running after {timeout} s")
        return self.poll()

    def send_signal(self, number):
        os.kill(self.pid, number)


def _run(arguments, environment, folder, streams, skipped_file):
    from appliance.admin.cli import main

    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    for number, (path, mode) in enumerate(zip(streams, ("rb", "ab", "ab"), strict=True)):
        with path.open(mode) as file:
            os.dup2(file.fileno(), number)
    sys.stdin = open(0, closefd=False)  # noqa: SIM115 - it lasts as long as the process
    sys.stdin.buffer.raw.name = "<stdin>"
    sys.orig_argv = [sys.executable, "-m", "appliance", *arguments]  # what a restart runs
    if skipped_file:
        _use_a_pretend_clock(skipped_file)
    main(arguments, prog_name="starbox")


def _use_a_pretend_clock(skipped_file):
    """It runs ahead by the seconds in the file. No sound process starts, as none could follow."""
    from appliance.sound.speaker import Speaker

    with skipped_file.open("rb") as file:
        skipped = mmap.mmap(file.fileno(), SECONDS.size, access=mmap.ACCESS_READ)
    real_clock = time.monotonic
    time.monotonic = lambda: real_clock() + SECONDS.unpack(skipped)[0]
    Speaker.start = lambda self: None
