"""Typing through a real sshd, and through a link held to 256 kbit/s."""

import socket
import threading
import time
from contextlib import suppress

from tests.benchmarks import app, texts
from tests.installed import HOTBAG
from tests.tui.terminal.sshd import ssh_server

BYTES_A_SECOND = 256_000 / 8


def slow_relay(port):
    """The port of a relay that passes one connection on, slowly."""
    listener = socket.create_server(("127.0.0.1", 0))

    def carry(source, target):
        target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with suppress(OSError):
            while data := source.recv(1400):
                time.sleep(len(data) / BYTES_A_SECOND)
                target.sendall(data)
        target.close()

    def accept():
        client, server = listener.accept()[0], socket.create_connection(("127.0.0.1", port))
        threading.Thread(target=carry, args=(client, server), daemon=True).start()
        carry(server, client)

    threading.Thread(target=accept, daemon=True).start()
    return listener.getsockname()[1]


def link(folder):
    sentences, vocabulary = texts.workspace(folder, "large")
    remote = (
        f"LANG=C.UTF-8 XDG_STATE_HOME={folder} {HOTBAG} {sentences} --vocab {vocabulary} --fresh"
    )
    with ssh_server(folder) as (port, ssh):
        for name, through in (("sshd", port), ("256 kbit/s", slow_relay(port))):
            terminal, _ = app.started([*ssh(through), "-tt", remote], sentences)
            ms, p95, size = app.typing(terminal)
            terminal.send("\r")
            for key in app.TYPED + "xyzzy":  # ten keys a second, without waiting for the screen
                due = (last := time.perf_counter()) + 0.1
                terminal.send(key)
                while (left := due - time.perf_counter()) > 0 and "xyzzy" not in terminal.text:
                    terminal.show(terminal.receive(left))
            behind = (terminal.wait_for("xyzzy") - last) * 1000
            figures = f"{ms:6.2f} ms  p95 {p95:6.2f}  {size:4.0f} bytes"
            print(f"{name:12}{figures}; the last key of a run {behind:.0f} ms")
            terminal.send("\x11\x11")
            terminal.wait_for_exit()
            terminal.close()
