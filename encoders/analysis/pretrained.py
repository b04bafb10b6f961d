"""Word embeddings, the way on from bags: short rows in which related words lie close together.

This runs a real sentence-embedding model. It needs the extra `meaning`.
"""

import io
from collections.abc import Callable, Iterable
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from typing import Any

from encoders.errors import InputError

MODEL = "Xenova/all-MiniLM-L6-v2"
WEIGHTS = "onnx/model_quantized.onnx"
TOKENIZER = "tokenizer.json"
_BATCH = 8  # larger ones are hardly quicker, and take far more memory
_LONGEST = 256  # the model was trained on no more pieces than this


def is_installed() -> bool:
    return all(map(find_spec, ("onnxruntime", "tokenizers", "huggingface_hub")))


def downloaded() -> Path | None:
    """The model's folder, if an earlier download left it in the cache. Uses no network."""
    from huggingface_hub import try_to_load_from_cache

    files = [try_to_load_from_cache(MODEL, name) for name in (TOKENIZER, WEIGHTS)]
    return Path(str(files[0])).parent if all(isinstance(file, str) for file in files) else None


def download(progress: Callable[[float], None] = lambda share: None) -> Path:
    """Fetch the model (23 MB) from Hugging Face, and return its folder."""
    from huggingface_hub import hf_hub_download
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[misc]
        def __init__(self, **options: object) -> None:
            super().__init__(**options | {"file": io.StringIO(), "disable": False})

        def display(self, *args: object, **options: object) -> None:
            progress(self.n / self.total if self.total else 0)

    try:
        hf_hub_download(MODEL, WEIGHTS, tqdm_class=Bar)
        return Path(hf_hub_download(MODEL, TOKENIZER, tqdm_class=Bar)).parent
    except Exception as error:  # the hub's client raises kinds of its own, and of its HTTP library
        raise InputError(f"could not download {MODEL}: {type(error).__name__}") from error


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
            self.embed(["test"])
        except Exception as error:  # both libraries raise plain Exceptions
            raise InputError(f"the model in {folder} does not load: {error}") from error
        self._rows: dict[str, Any] = {}

    def embed(self, texts: list[str]) -> Any:
        """A row of length 1 for each text: the mean of the rows of its pieces."""
        import numpy as np

        encoded = [self._tokenizer.encode(text[: _LONGEST * 20]) for text in texts]
        pieces = [each.ids[: min(_LONGEST, sum(each.attention_mask))] for each in encoded]
        ids = np.zeros((len(texts), max(map(len, pieces))), np.int64)
        mask = ids.copy()
        for row, numbers in enumerate(pieces):
            ids[row, : len(numbers)] = numbers
            mask[row, : len(numbers)] = 1
        offered = {"input_ids": ids, "attention_mask": mask, "token_type_ids": ids * 0}
        inputs = {each.name: offered[each.name] for each in self._session.get_inputs()}
        sums = (self._session.run(None, inputs)[0] * mask[:, :, None]).sum(axis=1, dtype=np.float32)
        return sums / np.linalg.norm(sums, axis=1, keepdims=True)

    def cosine(self, a: str, b: str) -> float:
        # One at a time: a quantized model rounds a little differently in every batch.
        return float(self.embed([a])[0] @ self.embed([b])[0])

    def nearest(self, word: str, others: Iterable[str], count: int) -> list[tuple[str, float]]:
        target = self.embed([word])[0]
        rough: dict[str, float] = {}
        others = iter(others)
        while batch := list(islice(others, _BATCH)):
            if new := [other for other in batch if other not in self._rows]:
                self._rows.update(zip(new, self.embed(new).astype("float16"), strict=True))
            rough.update((other, self._rows[other] @ target) for other in batch)
        shortlist = sorted(rough, key=rough.__getitem__, reverse=True)[: 2 * count]
        exact = [(other, float(self.embed([other])[0] @ target)) for other in shortlist]
        return sorted(exact, key=lambda pair: -pair[1])[:count]
