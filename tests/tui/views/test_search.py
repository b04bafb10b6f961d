import random

import pytest

from encoders import Settings, Vocabulary
from encoders.analysis.search import RANKS, Ranking
from encoders.counting.matching import bag_by_key
from encoders.tf_idf import Frequencies
from tests.tui.user import playing
from tui.model import search

BARN = "red fox red\nblue hen\n\nred hen and a fox in the barn\ngreen barn\n"


def scores(user):
    return [row.replace("▸", "").split()[0] for row in user.pane("numbers")[3:] if row.strip()]


async def test_hits_are_ranked_as_they_are_typed_and_the_query_is_no_sentence(write):
    async with playing(write("t.txt", BARN)) as user:
        await user.command("Search the sentences")
        await user.type("red barn")
        assert scores(user) == ["0.423", "0.367", "0.351"]  # by bm25s
        assert "\n".join(user.sentences).strip() == BARN.strip()
        await user.burst("f5", "f5")
        assert scores(user) == ["0.632", "0.500", "0.500"]  # 2/√10, 2/√16, 1/√4
        await user.type(" zebra")
        user.sees("unknown: zebra", "numbers")


async def test_a_hit_shows_what_each_word_earned_and_enter_goes_there(write):
    async with playing(write("t.txt", BARN)) as user:
        await user.command("Search the sentences")
        await user.burst(*"barn red", "enter", "down")
        user.sees('0.367 = "barn" 0.184 + "red" 0.184', "status")
        user.sees("▇▇▇▇▇▃▃▃▃▃ 4 red hen", "numbers")
        await user.burst("down", "enter")
        workspace = user.app.playground.workspace
        assert (workspace.focus, workspace.sentences.cursor) == ("sentences", (4, 6))
        await user.burst(*"red ")
        user.sees("5 green red barn", "numbers")
        assert search.hits(user.app.playground.scene())[0].number == 4


@pytest.mark.parametrize("formula", ["sklearn", "textbook", "gensim"])
async def test_the_index_picks_the_hits_that_scoring_every_sentence_gives(write, formula):
    chance = random.Random(3)
    words = [f"w{n}" for n in range(30)]
    shares = [1 / n for n in range(1, 31)]
    texts = [" ".join(["all", *chance.choices(words, shares, k=n % 17)]) for n in range(900)]
    vocabulary, settings = Vocabulary.learn(texts), Settings(tfidf=formula)
    bags = [bag_by_key(text, vocabulary) for text in texts]
    corpus = Frequencies({key: sum(key in bag for bag in bags) for key in vocabulary}, len(bags))
    async with playing(write("t.txt", "\n".join(texts))) as user:
        workspace = user.app.playground.workspace
        workspace.settings = settings
        await user.command("View: Search")
        for rank in RANKS:
            ranking = Ranking(rank, corpus, sum(sum(bag.values()) for bag in bags), settings)
            for query in ("w0", "all", "w1 w9 w9 all", "w0 w2 w29"):
                workspace.choices |= {"rank": rank, "query": query}
                await user.press("home")
                expected = ranking.best(bag_by_key(query, vocabulary), enumerate(bags), 100)
                assert search.hits(user.app.playground.scene()) == expected
