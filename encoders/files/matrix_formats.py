"""Write a sparse matrix as Matrix Market or as SciPy's `.npz`, a block of rows at a time."""

import shutil
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from tempfile import SpooledTemporaryFile
from typing import IO, Any, BinaryIO

import numpy as np
from scipy.sparse import csr_matrix

from encoders.files.blocks import Block

_IN_MEMORY = 1 << 22  # bytes; both formats state their size first, so the rest waits in a file


def matrices(blocks: Iterable[Block], width: int) -> Iterator[csr_matrix]:
    for batch, cells, *_ in blocks:
        arrays = tuple(map(np.asarray, (cells.data, cells.indices, cells.indptr)))
        yield csr_matrix(arrays, (len(batch.texts), width))


def write_mtx(blocks: Iterable[csr_matrix], width: int, out: BinaryIO) -> None:
    from scipy.io import mmwrite

    rows = nonzeros = 0
    field = "integer"
    with SpooledTemporaryFile(_IN_MEMORY) as body:
        for block in blocks:
            field = "real" if block.dtype.kind == "f" else "integer"
            cells = block.tocoo()
            cells.resize(rows + block.shape[0], width)
            cells.row = cells.row + rows
            with SpooledTemporaryFile(_IN_MEMORY) as part:
                mmwrite(part, cells, field=field, symmetry="general")
                part.seek(0)
                while part.readline().startswith(b"%"):  # skip its header, and the line of sizes
                    pass
                shutil.copyfileobj(part, body)
            rows, nonzeros = rows + block.shape[0], nonzeros + block.nnz
        header = f"%%MatrixMarket matrix coordinate {field} general\n{rows} {width} {nonzeros}\n"
        out.write(header.encode())
        body.seek(0)
        shutil.copyfileobj(body, out)


def write_npz(blocks: Iterable[csr_matrix], width: int, out: BinaryIO) -> None:
    """What `scipy.sparse.save_npz` writes uncompressed, which wants the whole matrix at once."""
    rows = nonzeros = 0
    dtype: Any = np.dtype(np.int64)
    with ExitStack() as files, zipfile.ZipFile(out, "w") as archive:
        data, indices, indptr = (
            files.enter_context(SpooledTemporaryFile(_IN_MEMORY)) for _ in "123"
        )
        indptr.write(np.int64(0).tobytes())
        for block in blocks:
            dtype = block.dtype
            data.write(block.data)
            indices.write(block.indices.astype(np.int32, copy=False))
            indptr.write(block.indptr[1:].astype(np.int64) + nonzeros)
            rows, nonzeros = rows + block.shape[0], nonzeros + block.nnz
        _add_array(archive, "data", data, dtype)
        _add_array(archive, "indices", indices, np.dtype(np.int32))
        _add_array(archive, "indptr", indptr, np.dtype(np.int64))
        for name, value in (("format", np.array(b"csr")), ("shape", np.array([rows, width]))):
            with archive.open(f"{name}.npy", "w") as member:
                np.save(member, value)


def _add_array(archive: zipfile.ZipFile, name: str, values: IO[bytes], dtype: Any) -> None:
    header = {
        "descr": dtype.str,
        "fortran_order": False,
        "shape": (values.tell() // dtype.itemsize,),
    }
    values.seek(0)
    with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
        np.lib.format.write_array_header_1_0(member, header)
        shutil.copyfileobj(values, member, 1 << 20)
