"""A real OpenSSH server on loopback, with throwaway keys."""

import getpass
import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

SSHD = shutil.which("sshd", path=f"{os.environ.get('PATH', '')}:/usr/sbin")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def ssh_server(folder):
    """Yields the port, and a function from a port to the start of an ssh command."""
    for key in ("host", "client"):
        subprocess.run(["ssh-keygen", "-qt", "ed25519", "-N", "", "-f", folder / key], check=True)
    if os.geteuid() == 0:
        Path("/run/sshd").mkdir(exist_ok=True)
    port = free_port()
    (folder / "config").write_text(
        f"ListenAddress 127.0.0.1:{port}\nHostKey {folder}/host\nPidFile none\nUsePAM no\n"
        f"AuthorizedKeysFile {folder}/client.pub\nStrictModes no\nPasswordAuthentication no\n"
    )
    (folder / "known").write_text(f"test {(folder / 'host.pub').read_text()}")
    server = subprocess.Popen([SSHD, "-D", "-f", folder / "config", "-E", folder / "log"])

    def ssh(port=port):
        options = [f"UserKnownHostsFile={folder}/known", "HostKeyAlias=test", "BatchMode=yes"]
        start = ["ssh", "-F", "none", "-i", f"{folder}/client", "-p", str(port)]
        return [*start, *(f"-o{option}" for option in options), f"{getpass.getuser()}@127.0.0.1"]

    try:
        for _ in range(200):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.05)
        yield port, ssh
    finally:
        server.terminate()
        server.wait()
