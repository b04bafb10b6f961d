"""The driver of one visitor's process: Textual's, with our keyboard. It leans on private parts."""

import os
import threading
from contextlib import suppress

from textual.drivers._byte_stream import ByteStream
from textual.drivers.web_driver import WebDriver

from tui.terminal.keyboard import Keyboard

# Red, green, yellow, blue, magenta and cyan. The page's own are too dark for a projector.
_COLOURS = ("#ff7b72", "#6fd672", "#f0cc60", "#79b8ff", "#e0a0ff", "#56d4dd")


class BrowserDriver(WebDriver):
    def start_application_mode(self) -> None:
        write, lock = self._write, threading.Lock()

        def write_whole(packet: bytes) -> None:
            with lock:  # another thread writes downloads, and a frame must not cut into one
                while packet:
                    packet = packet[write(packet) :]

        self._write = write_whole  # type: ignore[assignment]
        super().start_application_mode()
        for number, colour in enumerate(_COLOURS, 1):
            self.write(f"\x1b]4;{number};{colour};{number + 8};{colour}\x07")  # and its bold form

    def write(self, data: str) -> None:
        super().write(data.encode(errors="replace").decode())

    def run_input_thread(self) -> None:
        keyboard, packets = Keyboard(self.process_message), ByteStream()
        with suppress(OSError, RuntimeError):  # the pipe or the loop has closed
            while data := os.read(0, 1 << 16):
                for kind, payload in packets.feed(data):
                    if kind == "D":
                        self._loop.call_soon_threadsafe(keyboard.feed, payload)
                    else:
                        self._on_meta(kind, payload)
        os._exit(0)  # the server has gone, and a guest has nothing to save
