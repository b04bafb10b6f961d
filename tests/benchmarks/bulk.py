"""The library beside scikit-learn, polars and rustbpe. They take turns; the best run counts."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor

from tests.benchmarks import texts

ROUNDS = 5
OURS = ("scikit-learn", "words", "sklearn")


def best_runs(work, contenders, path, rounds, options):
    from tests.benchmarks import one_call

    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([one_call.__name__])

    def run(who):
        with ProcessPoolExecutor(1, context) as process:
            call = process.submit(one_call.measure, getattr(one_call, work), who, path, options)
            return call.result()

    return [min(runs) for runs in zip(*(map(run, contenders) for _ in range(rounds)), strict=True)]


def table(title, folder, work, contenders, cases):
    """Each cell: milliseconds, speed as a multiple of the first contender's, megabytes added."""
    print(f"\n{title:34}" + "".join(f"{who:>22}" for who in contenders))
    speeds = {}
    for name, lines, options in cases:
        path = texts.write(folder, "bulk.txt", lines)
        size = path.stat().st_size / 1e6
        name = f"{name}, {size:.1f} MB" if size >= 0.1 else name
        runs = best_runs(work, contenders, path, ROUNDS if size < 20 else 1, options)
        speeds[name] = runs[0][0] / runs[1][0]
        cells = (f"{ms:10.1f} {runs[0][0] / ms:5.1f}× {mb:4.0f}" for ms, mb in runs)
        print(f"{name:34}" + "".join(cells), flush=True)
    worst, best = (pick(speeds, key=speeds.get) for pick in (min, max))
    print(f"  worst: {speeds[worst]:.1f}× ({worst}); best: {speeds[best]:.1f}× ({best})")


def bulk(folder):
    prose, varied = texts.prose(), texts.fortunes()
    tuned_to = {
        "prose": prose,
        "varied English": varied,
        "German": texts.fortunes("de"),
        "Russian": texts.fortunes("ru"),
        "Chinese": texts.chinese(),
        "no repeats": texts.no_repeats(),
        "a dictionary": texts.dictionary(),
        "100 sentences": prose[:100],
    }
    cases = [(name, lines, {}) for name, lines in tuned_to.items()]
    table("fit_transform", folder, "fit_transform", (*OURS, "polars"), cases)

    others = {"Spanish": texts.fortunes("es"), "Python source": texts.python_source()}
    others |= {f"messages in {code}": texts.messages(code) for code in texts.LANGUAGES}
    kept_aside = {f"messages in {code}": texts.messages(code) for code in texts.KEPT_ASIDE}
    for title, named in ("other texts", others), ("texts kept aside", kept_aside):
        cases = [(name, lines, {}) for name, lines in named.items() if len(lines) > 5_000]
        table(f"the same, on {title}", folder, "fit_transform", OURS[:2], cases)

    cases = [
        ("prose, words and pairs", prose, {"longest": 2}),
        ("varied, characters 1-3", varied[:10_000], {"longest": 3, "chars": True}),
    ]
    table("the same, with n-grams", folder, "fit_transform", OURS[:2], cases)

    cases = [
        ("one text", prose[:4_000], {"at_once": 1}),
        ("one text, tf-idf", prose[:4_000], {"at_once": 1, "tfidf": True}),
        ("one Russian text", texts.fortunes("ru")[:4_000], {"at_once": 1}),
        ("100 texts", varied, {"at_once": 100}),
        ("1,000 texts", varied, {"at_once": 1_000}),
        ("10,000 texts", varied, {"at_once": 10_000}),
    ]
    table("transform, so many at a time", folder, "transform", OURS[:2], cases)

    cases = [("prose", prose, {}), ("varied English", varied, {})]
    table("5,000 merges", folder, "merges", ("rustbpe", "bpe"), cases)
