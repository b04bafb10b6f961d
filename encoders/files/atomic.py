"""Write a file whole or not at all."""

import os
import secrets
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from encoders.errors import InputError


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
        draft = target.with_name(f".{target.name[:50]}.{secrets.token_hex(4)}.part")
        descriptor = os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600 if old else mode)
        try:
            with os.fdopen(descriptor, "wb") as file:
                yield file
                file.flush()
                if old:
                    with suppress(PermissionError):
                        os.fchown(descriptor, old.st_uid, old.st_gid)
                    os.fchmod(descriptor, stat.S_IMODE(old.st_mode))
                os.fsync(descriptor)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def refuse_inputs(outputs: Iterable[str | Path], inputs: Iterable[str]) -> None:
    """Stop before an input would be overwritten, under whatever name."""
    sources = ["/dev/stdin" if path == "-" else path for path in inputs]
    for output in map(Path, outputs):
        for source in sources:
            with suppress(OSError):
                if output.is_file() and output.samefile(source):
                    raise InputError(f"{output} is an input. Choose another name")
