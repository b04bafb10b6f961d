import random

from tui.model.jobs import Job, Jobs


def test_sorting_in_short_runs_is_stable_as_one_sort_is():
    numbers = random.Random(0).choices(range(1000), k=7_000)
    job = Job(Jobs(post=print), "sorting")
    assert job.sort(numbers, lambda n: n % 10) == sorted(numbers, key=lambda n: n % 10)
