"""The classifier on trial: it learns from most of the labelled lines, and is tested on the rest."""

from dataclasses import replace
from typing import NamedTuple

from encoders import InputError, Vocabulary
from encoders.analysis.evaluation import Confusion, copies, hold_out, judge, said
from encoders.counting.matching import Matchable, bag_by_key
from encoders.naive_bayes import NaiveBayes
from tui.model.jobs import QUICK, Job
from tui.model.scene import Scene

HELD_SHARE = 0.2


class Trial(NamedTuple):
    table: Confusion  # its rows are numbered by their lines
    copies: int | None  # held-out texts that training holds too; None if it was fitted elsewhere
    model: NaiveBayes
    columns: Matchable  # the vocabulary that the model counts with
    mistakes: list[int]


def trial(scene: Scene) -> Trial | str | None:
    """None while it is pending, and a text if there is a reason why it cannot be held."""
    workspace, index = scene.workspace, scene.index
    fitted, is_learned = workspace.fitted, workspace.learned is not None

    def work(job: Job) -> Trial | str:
        lines: list[int] = []
        labels: list[str] = []
        texts: list[str] = []
        for line, label, text in index.each_sentence(job):
            if label:
                lines.append(line)
                labels.append(label)
                texts.append(text)

        columns: Matchable = scene.entries
        if fitted:
            if not (fitted.classifier and lines):
                return "A fitted classifier is tested on the labelled lines that you type or paste."
            model = replace(fitted.classifier, smoothing=workspace.settings.smoothing)
            tested, copied = list(range(len(lines))), None
        else:
            held = hold_out(labels, HELD_SHARE)
            if not held:
                return "Too few examples to keep a fifth aside: it takes three of one label."
            tested, rest = sorted(held), [row for row in range(len(lines)) if row not in held]
            trained = [texts[row] for row in rest]
            if is_learned:  # again, so that nothing at all comes from the held-out texts
                columns = Vocabulary.learn(job.track(trained), workspace.settings)
            bags = ((labels[row], bag_by_key(texts[row], columns)) for row in job.track(rest))
            model = NaiveBayes.train(bags, workspace.settings.smoothing)
            copied = copies((texts[row] for row in tested), job.track(trained))

        def result(row: int) -> tuple[int, str, str]:
            return lines[row], labels[row], said(model.classify(bag_by_key(texts[row], columns)))

        table = judge(model, map(result, job.track(tested, every=4)))
        return Trial(table, copied, model, columns, table.mistakes)

    def work_or_say_why(job: Job) -> Trial | str:
        try:
            return work(job)
        except InputError as error:
            if type(error) is not InputError:  # the tokenizer's trouble, not the trial's
                raise
            return f"{str(error)[0].upper()}{str(error)[1:]}."

    state = (index.examples_version, len(workspace.sentences.lines), is_learned, id(fitted))
    is_quick = index.is_small and workspace.sentences.characters < QUICK // 4 and not fitted
    return index.derive("testing", state, work_or_say_why, is_quick)
