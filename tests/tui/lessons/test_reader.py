import re
import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from encoders import InputError
from tui.lessons.library import COURSE, find_lesson
from tui.lessons.marking import faults
from tui.lessons.measures import MEASURES
from tui.lessons.reader import lesson_from, read_lesson
from tui.lessons.work import Undefined, Work

MANUAL = (Path(__file__).parents[3] / "docs" / "lessons.md").read_text("utf-8")


def value_of(sentences, settings=None, vocabulary=None, **quantity):
    table = {"task": "-", "sentences": sentences, "settings": settings or {}, "ask": quantity}
    (step,) = lesson_from(
        {"step": [table | ({"vocabulary": vocabulary} if vocabulary else {})]}
    ).steps
    return step.true_value


@pytest.mark.parametrize("name", COURSE)
def test_each_shipped_step_starts_unsolved_and_has_a_solution_that_solves_it(name):
    lesson = find_lesson(name)
    assert list(faults(lesson)) == []
    assert all(step.solution and step.hint for step in lesson.steps if step.goals)


def test_the_manual_lists_every_measure_and_its_lesson_is_sound():
    assert [name for name in MEASURES if f"`{name}`" not in MANUAL] == []
    assert (
        list(faults(lesson_from(tomllib.loads(re.search("```toml(.*?)```", MANUAL, re.S)[1]))))
        == []
    )


@pytest.mark.parametrize(
    ("quantity", "expected"),
    [
        ({"measure": "sentences"}, 3),
        ({"measure": "different sentences"}, 2),
        ({"measure": "entries"}, 4),
        ({"measure": "zeros"}, 0.5),
        ({"measure": "tokens"}, 8),
        ({"measure": "unknown words", "of": -1}, 1),
        ({"measure": "different words"}, 3),
        ({"measure": "count", "word": "CAT", "of": [1]}, 2),
        ({"measure": "highest count", "of": [2]}, 1),
        ({"measure": "documents", "word": "red"}, 3),
        ({"measure": "id", "word": "dog"}, 3),
        ({"measure": "words"}, 3),
        ({"measure": "characters", "of": 2}, 7),
        ({"measure": "shared words", "of": [1, 2]}, 1),
        ({"measure": "cosine", "of": [1, 2]}, 1 / 10**0.5),
        ({"measure": "rank", "query": "red", "of": 1}, 3),
    ],
)
def test_measures_agree_with_hand_arithmetic(quantity, expected):
    sentences, vocabulary = (
        ["red cat cat", "red dog", "Red dog, zebra!"],
        ["red", "cat", "dog", "x"],
    )
    assert value_of(sentences, vocabulary=vocabulary, **quantity) == pytest.approx(expected)


def test_measures_agree_with_the_textbook():
    weight = value_of(["red cat cat", "red dog"], measure="weight", word="cat", of=1)
    china = ["china | Chinese Beijing Chinese", "china | Chinese Chinese Shanghai"]
    china += ["china | Chinese Macao", "other | Tokyo Japan Chinese"]
    china += ["Chinese Chinese Chinese Tokyo Japan"]
    chance = value_of(china, {"labels": True}, measure="probability", label="China")
    assert (weight, chance) == pytest.approx((0.94216, 0.68976), abs=5e-6)


def test_an_undefined_measure_is_unmet_even_under_an_upper_bound():
    goal = {"measure": "cosine", "of": [1, 2], "at_most": 0}
    (step,) = lesson_from({"step": [{"task": "-", "sentences": ["a"], "goal": goal}]}).steps
    assert step.shortfalls(Work(step.start, step.start)) == ["there is no sentence 2"]
    with pytest.raises(Undefined):
        value_of(["a", "!"], measure="cosine", of=[1, 2])


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ('hnit = "x"', 'step 2: there is no key "hnit" here. Did you mean "hint"?'),
        ('goal = { measure = "cosin", at_least = 1 }', 'step 2: goal: .*Did you mean "cosine"?'),
        ('goal = { measure = "entries", at_leats = 1 }', 'Did you mean "at_least"?'),
        ('goal = { measure = "entries" }', "goal: it needs one of at_least"),
        ('goal = { measure = "cosine", of = [0, 1], equals = 1 }', '"of" takes numbers'),
        ('goal = { measure = "count", equals = 1 }', '"count" needs "word"'),
        ('view = "Compair"', 'Did you mean "Compare"?'),
        ('after = "{cosin 1 2}"', 'step 2: after: .*Did you mean "cosine"?'),
        ('settings = { stop_words = "words.txt" }', "step 2: settings: stop-words must be"),
        ('settings = { ngram = "1-2" }', 'Did you mean "ngrams"?'),
        ('solution = { sentence = ["a"] }', 'step 2: solution: .*Did you mean "sentences"?'),
        ('sentences = "a cat"', '"sentences" must be a list'),
        ("hint = ", r"not TOML.*line 5"),
    ],
)
def test_a_mistake_is_named_by_step_and_key(write, step, message):
    write("words.txt", "a")
    path = write("l.toml", f'[[step]]\ntask = "a"\n[[step]]\ntask = "b"\n{step}\n')
    with pytest.raises(InputError, match=message):
        read_lesson(Path(path))


NAMES = ["task", "goal", "ask", "measure", "of", "equals", "settings", "solution", "add", "view"]
ANYTHING = st.recursive(
    st.sampled_from(["cosine", "count", "{zeros}", "{", "", 1, -1, 10**400, float("nan"), True]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from([*NAMES, "ngrams", "stem"]), inner, max_size=3)
    ),
    max_leaves=5,
)


@given(st.dictionaries(st.sampled_from([*NAMES, "sentences", "example"]), ANYTHING, max_size=2))
def test_any_step_is_read_or_explained(table):
    try:
        assert all(
            f.startswith("step 1") for f in faults(lesson_from({"step": [{"task": "a"} | table]}))
        )
    except InputError as error:
        assert str(error).startswith("step 1")
