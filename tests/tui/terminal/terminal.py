"""A real pty with a command in it, and what a terminal would show of its output."""

import contextlib
import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
import time

import pyte


class Terminal:
    def __init__(self, command, size=(80, 24), env=None, controlling=True):
        self.master, self.slave = pty.openpty()
        self.screen = pyte.Screen(*size)
        self.stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.resize(*size)
        self.modes = termios.tcgetattr(self.slave)
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            [str(word) for word in command],
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env={**os.environ, "TERM": "xterm-256color", "LANG": "C.UTF-8", **(env or {})},
            start_new_session=True,
            preexec_fn=(lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0)) if controlling else None,
        )

    @property
    def text(self):
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return "\n".join("".join(row[x].data for x in range(self.screen.columns)) for row in rows)

    def resize(self, columns, lines):
        self.screen.resize(lines, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", lines, columns, 0, 0))

    def send(self, keys):
        data = memoryview(keys.encode() if isinstance(keys, str) else keys)
        while data:
            data = data[os.write(self.master, data) :]

    def receive(self, seconds):
        """One read, not yet shown on the screen."""
        return (
            os.read(self.master, 1 << 16)
            if select.select([self.master], [], [], seconds)[0]
            else b""
        )

    def show(self, data):
        self.output += data
        self.stream.feed(data)

    def drain(self, quiet=0.3):
        """Read until nothing has come for so long. Returns what came."""
        before = len(self.output)
        while data := self.receive(quiet):
            self.show(data)
        return self.output[before:]

    def wait_for(self, wanted, seconds=30):
        """Wait for some words, however they are spaced. Returns when their last byte came."""
        deadline, came = time.monotonic() + seconds, time.perf_counter()
        while wanted not in " ".join(self.text.split()):
            assert time.monotonic() < deadline, f"{wanted!r} never showed:\n{self.text}"
            if data := self.receive(0.1):
                came = time.perf_counter()
                self.show(data)
        return came

    def wait_for_exit(self, seconds=10):
        deadline = time.monotonic() + seconds
        while self.process.poll() is None:
            assert time.monotonic() < deadline, f"still running:\n{self.text}"
            self.drain(0.02)
        self.drain(0.02)
        return self.process.returncode

    def close(self):
        self.process.kill()
        self.process.wait()
        for descriptor in {self.master, self.slave} - {None}:
            with contextlib.suppress(OSError):
                os.close(descriptor)
        self.master = self.slave = None
