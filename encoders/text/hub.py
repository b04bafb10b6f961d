"""Files of pretrained models, from Hugging Face. It needs the extra `meaning`."""

import io
from collections.abc import Callable
from pathlib import Path

from encoders.errors import InputError

Progress = Callable[[float], None]  # is told the share that is done

GET_THE_EXTRA = 'run pip install ".[meaning]" in hotbag\'s folder, on Python 3.14'


def cached(repo: str, filename: str, revision: str) -> Path | None:
    """The file, if an earlier download left it in the cache. Uses no network."""
    from huggingface_hub import try_to_load_from_cache

    file = try_to_load_from_cache(repo, filename, revision=revision)
    return Path(file) if isinstance(file, str) else None


def fetch(repo: str, filename: str, revision: str, progress: Progress) -> Path:
    from huggingface_hub import hf_hub_download
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[misc]
        def __init__(self, total: int | None = None, initial: int = 0, **_: object) -> None:
            super().__init__(total=total, initial=initial, file=io.StringIO(), disable=False)

        def display(self, *args: object, **options: object) -> None:
            progress(self.n / self.total if self.total else 0)

    try:
        return Path(hf_hub_download(repo, filename, revision=revision, tqdm_class=Bar))
    except Exception as error:  # the hub's client raises kinds of its own, and of its HTTP library
        raise InputError(f"could not download {repo}: {type(error).__name__}") from error
