"""The tokenizers of real language models, run by the `tokenizers` library.

That library gives pieces and IDs, but no places, so those are worked out here. Nothing is
downloaded until `download` is called.
"""

import re
import unicodedata
from functools import cache, cached_property
from importlib.util import find_spec
from typing import Any, ClassVar

import regex

from encoders.errors import InputError
from encoders.text import hub
from encoders.text.folding import Folding
from encoders.text.tokens import Token, Tokenizer, whole_characters

_FILE = "tokenizer.json"
_IDEOGRAPHS = r"\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0002fa1f"
_BERT_WORD = regex.compile(rf"[^\s\p{{P}}$+<=>^`|~{_IDEOGRAPHS}]+|.?")
_BLANKS = re.compile(r"\s*")


class NotDownloaded(InputError):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = name

    def __str__(self) -> str:
        return (
            f"the {self.name} tokenizer is not downloaded yet. "
            f"`hotbag tokens hi --tokenizer {self.name}` fetches it"
        )


class Pretrained(Tokenizer):
    """It reads a text whole: spaces matter to it, so chunks will not do."""

    name: ClassVar[str]
    repo: ClassVar[str]
    revision: ClassVar[str]  # pinned, so that saved IDs keep their meaning
    safe_cut = re.compile(r"(?<=\S) ")

    def __init__(self, folding: Folding) -> None:
        super().__init__(folding)
        self._model = _load(self.name)

    @cached_property
    def entries(self) -> list[str]:
        """The model's own list, in the order of its IDs."""
        return list(self._model.decode_tokens(list(range(self._model.get_vocab_size()))))

    def id_of(self, piece: str) -> int | None:
        found: int | None = self._model.token_to_id(whole_characters(piece))
        return found

    def pieces(self, text: str) -> list[str]:
        return list(self._model.tokenize(whole_characters(text), add_special_tokens=False))

    def ids(self, texts: list[str]) -> list[list[int]]:
        texts = list(map(whole_characters, texts))
        return [each.ids for each in self._model.encode_batch(texts, add_special_tokens=False)]


class Gpt2(Pretrained):
    name = "gpt2"
    repo = "openai-community/gpt2"
    revision = "607a30d783dfa663caf39e06633721c8d4cfcd7e"

    def tokens(self, text: str) -> list[Token]:
        """Each character of a piece stands for one byte, so pieces may share a typed character."""
        text = whole_characters(text)
        source = [at for at, typed in enumerate(text) for _ in typed.encode()]
        tokens, start = [], 0
        for piece in self.pieces(text):
            end = start + len(piece)
            tokens.append(Token(piece, source[start], source[end - 1] + 1))
            start = end
        return tokens


class Bert(Pretrained):
    name = "bert"
    repo = "google-bert/bert-base-uncased"
    revision = "86b5e0934494bd15c9632b12f734a8a67f723594"

    def tokens(self, text: str) -> list[Token]:
        """Follow the pieces through the text as BERT sees it. `[UNK]` stands for a whole word."""
        forms = list(map(_as_bert_sees, text))
        seen, last = "".join(forms), len(text) - 1
        source = [at for at, form in enumerate(forms) for _ in form] or [last]
        tokens, end = [], 0
        for piece in self.pieces(text):
            start = _end_of(_BLANKS, seen, end)
            letters = piece.removeprefix("##").lower()
            is_here = seen.startswith(letters, start)
            end = start + len(letters) if is_here else _end_of(_BERT_WORD, seen, start)
            first, final = (source[min(at, len(source) - 1)] for at in (start, end - 1))
            tokens.append(Token(piece, first, max(first, final) + 1))
        return tokens


MODELS = {model.name: model for model in (Gpt2, Bert)}


def is_installed() -> bool:
    return all(map(find_spec, ("tokenizers", "huggingface_hub", "tqdm")))


def is_downloaded(name: str) -> bool:
    model = MODELS[name]
    return is_installed() and hub.cached(model.repo, _FILE, model.revision) is not None


def download(name: str, progress: hub.Progress = lambda share: None) -> None:
    """Fetch a tokenizer's file, of about a megabyte, unless it is here already."""
    _require_the_extra(name)
    if not is_downloaded(name):
        hub.fetch(MODELS[name].repo, _FILE, MODELS[name].revision, progress)


def _require_the_extra(name: str) -> None:
    if not is_installed():
        raise InputError(f"the {name} tokenizer needs an extra: {hub.GET_THE_EXTRA}")


@cache
def _load(name: str) -> Any:
    _require_the_extra(name)
    path = hub.cached(MODELS[name].repo, _FILE, MODELS[name].revision)
    if path is None:
        raise NotDownloaded(name)
    import tokenizers

    try:
        return tokenizers.Tokenizer.from_file(str(path)).compile()
    except Exception as error:  # the library raises plain Exceptions
        raise InputError(f"{path} does not load: {error}. Delete it, and try again") from error


@cache
def _as_bert_sees(character: str) -> str:
    is_control = unicodedata.category(character) in ("Cc", "Cf", "Co", "Cs")
    if (is_control and character not in "\t\n\r") or character == "\ufffd":
        return ""
    apart = unicodedata.normalize("NFD", character)
    return "".join(each for each in apart if unicodedata.category(each) != "Mn").lower()


def _end_of(pattern: Any, text: str, start: int) -> int:
    return int(pattern.match(text, start).end())
