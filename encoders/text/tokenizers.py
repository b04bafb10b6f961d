"""Every tokenizer, one record each. Settings, the commands and the app all follow from this."""

from collections.abc import Callable
from dataclasses import dataclass

from encoders.text.bpe import Ranks
from encoders.text.pretrained import Bert, Gpt2, Pretrained
from encoders.text.subwords import character_runs, joined_pieces
from encoders.text.tokens import SklearnTokenizer, Tokenizer
from encoders.text.words import WordTokenizer

Split = Callable[[str, tuple[int, int], Ranks], list[str]]  # word, n-gram lengths, entries


@dataclass(frozen=True)
class Kind:
    name: str
    about: str
    finder: type[Tokenizer]  # finds the words, unless a pattern does
    split: Split | None = None  # then cuts each word into pieces
    is_literal: bool = False  # entries stand as they are typed, and are not tokenized

    @property
    def model(self) -> str | None:
        """Where on Hugging Face it comes from, if it is pretrained."""
        return self.finder.repo if issubclass(self.finder, Pretrained) else None

    @property
    def follows_entries(self) -> bool:
        """The vocabulary is the tokenizer."""
        return self.split is joined_pieces

    @property
    def runs_inside_words(self) -> bool:
        """Its n-grams are runs of characters, not of tokens."""
        return self.split is character_runs


_KINDS = [
    Kind("words", "Unicode's word boundaries: words, numbers and emoji", WordTokenizer),
    Kind("spaces", "whatever stands between spaces, punctuation too", Tokenizer),
    Kind("sklearn", "scikit-learn's: two or more letters or digits", SklearnTokenizer),
    Kind(
        "bpe", "pieces of words, joined as the vocabulary says", WordTokenizer, joined_pieces, True
    ),
    Kind("chars", "characters, or runs of them inside a word", Tokenizer, character_runs, True),
    Kind("gpt2", "the pieces that GPT-2 sees; Ġ is a space", Gpt2, is_literal=True),
    Kind("bert", "the pieces that BERT sees; ## goes on with a word", Bert, is_literal=True),
]
TOKENIZERS = {kind.name: kind for kind in _KINDS}
