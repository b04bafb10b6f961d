"""Write a file whole or not at all."""

import errno
import os
import secrets
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from encoders.errors import InputError

_unfinished: set[Path] = set()
_NEW_FILE = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)


@contextmanager
def replacing(path: str | Path, mode: int = 0o666) -> Iterator[BinaryIO]:
    """Write beside the file, then swap. An existing file keeps its permissions and its links."""
    try:
        old = Path(path).stat() if Path(path).exists() else None
        if old and not stat.S_ISREG(old.st_mode):  # a pipe or a device cannot be swapped
            with Path(path).open("wb") as stream:
                yield stream
            return
        target = Path(os.path.realpath(path))
        if old and not os.access(target, os.W_OK):
            raise InputError(f"{path} is read-only")
        part = target.with_name(f".{target.name[:50]}.{secrets.token_hex(4)}.part")
        _unfinished.add(part)
        try:
            with os.fdopen(os.open(part, _NEW_FILE, 0o600 if old else mode), "wb") as file:
                yield file
                file.flush()
                _settle(file.fileno(), old)
            part.replace(target)
        finally:
            _remove(part)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def _settle(descriptor: int, old: os.stat_result | None) -> None:
    """Some network folders can do none of this, which is no reason not to save."""
    if old and sys.platform != "win32":
        with suppress(OSError):
            os.fchown(descriptor, old.st_uid, old.st_gid)
        with suppress(OSError):
            os.fchmod(descriptor, stat.S_IMODE(old.st_mode))
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.EOPNOTSUPP):
            raise


def _remove(part: Path) -> None:
    with suppress(OSError):
        part.unlink()
    _unfinished.discard(part)


def remove_unfinished() -> None:
    """For a process that is about to end while another thread still writes."""
    for part in _unfinished.copy():
        _remove(part)


def refuse_inputs(outputs: Iterable[str | Path], inputs: Iterable[str]) -> None:
    """Stop before an input would be overwritten, under whatever name."""
    sources = ["/dev/stdin" if path == "-" else path for path in inputs]
    for output in map(Path, outputs):
        for source in sources:
            with suppress(OSError):
                if output.is_file() and _is_read_from(output, Path(source)):
                    raise InputError(f"{output} is an input. Choose another name")


def _is_read_from(file: Path, source: Path) -> bool:
    return file.samefile(source) or source.resolve() in file.resolve().parents
