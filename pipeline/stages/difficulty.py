"""Stage: estimate the mean guesses that people need for each familiar word."""

from pipeline.common.files import write_text
from pipeline.model.difficulty import FEATURES, LOST, features
from pipeline.step import Step


def run(step: Step) -> None:
    params, guesses = step.params.difficulty, {}
    step.input("work/checks.json")  # so that lists which fail their checks publish nothing
    with step.database() as db:
        known = db.run("publish/known")
    if known:
        words, plural = zip(*known, strict=True)
        weighed = features(words, plural, params.players) * [getattr(params, f) for f in FEATURES]
        means = (params.intercept + weighed.sum(axis=1)).clip(1, LOST)
        guesses = dict(zip(words, means, strict=True))
    rows = (f"{word},{guesses[word]:.2f}\n" for word in sorted(guesses))
    write_text(step.output("difficulty.csv"), "".join(["word,guesses\n", *rows]))
