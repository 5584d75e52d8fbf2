"""Stage: fit the model that tells the original answers from the other accepted guesses."""

import numpy as np

from pipeline.common.console import note
from pipeline.common.files import json_text, write_text
from pipeline.config.roles import ROLES, needed_by
from pipeline.model.features import features_in
from pipeline.model.regression import logistic_regression, six_digits
from pipeline.step import Step


def run(step: Step) -> None:
    # A language that has lemmas but no model goes by its flags as well as its scores.
    by_flags = "lemmas" in step.roles and "model" not in step.language.rules
    model = _fitted(step) if step.rules["model"] else {"method": "score" + " and flags" * by_flags}
    lacking = [role for role in needed_by("model") if role not in step.roles]
    if lacking and "model" in step.language.rules and "corpus" not in step.own:
        note(
            f"warning: {step.language.path}: the model is off, as no source has the role "
            f"{lacking[0]}; name one under [sources], or take 'model' out of the rules"
        )
    write_text(step.output("work/model.json"), json_text(model))


def _fitted(step: Step) -> dict[str, object]:
    with step.database() as db:
        db.make("likelihood/examples", "subjects")
        labels = np.array(db.connection.table("subjects").fetchnumpy()["answer"], float)
        features = features_in(db)
    for signal, columns in features.signals.items():
        is_unfilled = signal in ROLES and signal not in step.roles  # an optional role, unused
        if not is_unfilled and (features.values[:, columns] == features.values[0, columns]).all():
            note(f"the signal {signal} is the same for every word; check its line in features.sql")
    for source in step.roles.get("signals", ()):
        if source not in features.signals:
            note(f"no column of features.sql is named {source}; is that signal's line missing?")
    intercept, *weights = logistic_regression(features.values, labels, step.params.model.ridge)
    means = features.values.mean(axis=0)
    return {
        "method": "logistic regression",
        "words": len(labels),
        "answers": int(labels.sum()),
        "intercept": six_digits(intercept),
        "weights": dict(zip(features.names, map(six_digits, weights), strict=True)),
        "means": dict(zip(features.names, map(six_digits, means), strict=True)),
    }
