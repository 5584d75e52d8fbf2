"""What the rules alone get right in a language that nobody has judged."""

from dataclasses import replace

import pytest

from pipeline.config.job import custom_job
from pipeline.editions.building import build
from tests.helpers import PARAMS, lexicon_of


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "fair", "unfair", "grammar"),
    [
        ("it", "porta torta", "sound", "della sulla"),
        ("pt-BR", "ajuda bruxa mundo", "paulo miami jorge", "nesse"),
        ("nl", "fiets kaart rijst aarde boven", "happy crazy", "omdat"),
        ("sv", "björn", "neger fitta jävla", "efter"),
    ],
)
def test_the_rules_need_no_judgement_for_these(tmp_path, code, fair, unfair, grammar):
    job = custom_job(tmp_path, code, params=PARAMS)
    build(replace(job, language=replace(job.language, judgements=None)), evaluate=False)
    words = {word: row for word, row in lexicon_of(tmp_path).items() if row["fair"] == "1"}
    assert words.keys() >= set(fair.split()) and words.keys().isdisjoint(unfair.split())
    ranked = sorted(words, key=lambda word: -float(words[word]["likelihood"]))
    assert set(ranked[:100]).isdisjoint(grammar.split())
