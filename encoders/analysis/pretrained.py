"""Word embeddings, the way on from bags: short rows in which related words lie close together.

This runs a real sentence-embedding model. It needs the extra `meaning`.
"""

import heapq
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from importlib.util import find_spec
from itertools import batched
from pathlib import Path
from typing import Any

from encoders.errors import InputError
from encoders.text import hub

MODEL = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
WEIGHTS = "onnx/model_quantized.onnx"
TOKENIZER = "tokenizer.json"
_BATCH = 8  # larger ones are hardly quicker, and take far more memory
LONGEST = 256  # the model was trained on no more pieces than this
_UNKNOWN = ("[UNK]", "<unk>")
_BETWEEN_RESULTS = 32  # words searched


def is_installed() -> bool:
    return all(map(find_spec, ("onnxruntime", "tokenizers", "huggingface_hub")))


def downloaded() -> Path | None:
    """The model's folder, if an earlier download left it in the cache. Uses no network."""
    tokenizer, weights = (hub.cached(MODEL, name, REVISION) for name in (TOKENIZER, WEIGHTS))
    return tokenizer.parent if tokenizer and weights else None


def download(progress: hub.Progress = lambda share: None) -> Path:
    """Fetch the model (23 MB) from Hugging Face, and return its folder."""
    hub.fetch(MODEL, WEIGHTS, REVISION, progress)
    return hub.fetch(MODEL, TOKENIZER, REVISION, progress).parent


class Embedder:
    """The model in a folder that holds `tokenizer.json` and an ONNX file."""

    def __init__(self, folder: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        models = [folder / WEIGHTS, *sorted(folder.glob("*.onnx")), *sorted(folder.glob("onnx/*"))]
        model = next((path for path in models if path.is_file()), None)
        if model is None or not (folder / TOKENIZER).is_file():
            raise InputError(f"{folder} does not hold {TOKENIZER} and an .onnx file")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # leave the other cores to whoever is typing
        options.enable_cpu_mem_arena = False  # it would hold on to its largest batch's memory
        options.log_severity_level = 4
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER)).compile()
            self._session = onnxruntime.InferenceSession(str(model), options)
            self._run([self.pieces("test")])
        except Exception as error:  # both libraries raise plain Exceptions
            raise InputError(f"the model in {folder} does not load: {error}") from error
        self._unknown = {self._tokenizer.token_to_id(name) for name in _UNKNOWN}
        self._no_text = self.pieces("")
        self._rough_rows: dict[str, Any] = {}
        self.row = lru_cache(maxsize=2_000)(self._row)

    def pieces(self, text: str) -> list[int]:
        """The IDs that the model is given: at most `LONGEST`, with its marks for start and end."""
        encoded = self._tokenizer.encode(text[: LONGEST * 20], padding=None, truncation=None)
        *pieces, end = encoded.ids or [0]
        return [*pieces[: LONGEST - 1], end]

    def cosine(self, a: str, b: str) -> float | None:
        """None if the model cannot read one of the two."""
        first, second = self.row(a), self.row(b)
        return None if first is None or second is None else float(first @ second)

    def search(
        self, target: Any, others: Iterable[str], count: int
    ) -> Iterator[list[tuple[str, float]]]:
        """The nearest so far to a row of length 1, again and again as the search goes on."""
        shortlist: list[tuple[float, str]] = []
        for some in batched(others, _BETWEEN_RESULTS, strict=False):
            shortlist += [(float(row @ target), word) for word, row in self._roughly(some)]
            shortlist = heapq.nlargest(2 * count, shortlist)
            exact = [(word, float(self.row(word) @ target)) for _, word in shortlist]
            yield sorted(exact, key=lambda pair: -pair[1])[:count]

    def _can_read(self, pieces: list[int]) -> bool:
        """All that it does not know is one piece to it, so 😡 and 😀 would have a cosine of 1."""
        return pieces != self._no_text and self._unknown.isdisjoint(pieces)

    def _row(self, text: str) -> Any:
        """A row of length 1, or None. Alone: a quantized model rounds differently in each batch."""
        pieces = self.pieces(text)
        return self._run([pieces])[0] if self._can_read(pieces) else None

    def _roughly(self, words: Sequence[str]) -> list[tuple[str, Any]]:
        """The rows of those that can be read, made in batches and kept at half precision."""
        rows = self._rough_rows
        new = {word: self.pieces(word) for word in words if word not in rows}
        readable = [word for word in new if self._can_read(new[word])]
        for batch in batched(readable, _BATCH, strict=False):
            made = self._run([new[word] for word in batch]).astype("float16")
            rows.update(zip(batch, made, strict=True))
        return [(word, rows[word]) for word in words if word in rows]

    def _run(self, texts: list[list[int]]) -> Any:
        """A row of length 1 for each text: the mean of the rows of its pieces."""
        import numpy as np

        ids = np.zeros((len(texts), max(map(len, texts))), np.int64)
        mask = ids.copy()
        for row, pieces in enumerate(texts):
            ids[row, : len(pieces)] = pieces
            mask[row, : len(pieces)] = 1
        offered = {"input_ids": ids, "attention_mask": mask, "token_type_ids": ids * 0}
        inputs = {each.name: offered[each.name] for each in self._session.get_inputs()}
        sums = (self._session.run(None, inputs)[0] * mask[:, :, None]).sum(axis=1, dtype=np.float32)
        return sums / np.linalg.norm(sums, axis=1, keepdims=True)
