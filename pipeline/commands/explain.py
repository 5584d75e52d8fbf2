import json
import os
from typing import Annotated

from typer import Argument

from pipeline.common.options import Json, Language, Length, Lists
from pipeline.editions.chosen import open_chosen
from pipeline.reports.explain import Explainer
from solver.base.errors import InputError


def run(
    words: Annotated[list[str], Argument(metavar="WORD...")],
    lists: Lists = None,
    language: Language = None,
    length: Length = None,
    as_json: Json = False,
) -> None:
    """Tell how each word came by its score, its flags and its likelihood.

    \b
    For example:
      wordsieve explain loris david
    """
    if files := [word for word in words if not word.isalpha() and os.path.isfile(word)]:  # noqa: PTH113
        raise InputError(f"{files[0]} is a file; to check its words, give it to `wordsieve audit`")
    with open_chosen(lists, language, length) as build:
        explainer = Explainer(build)
    stories = [explainer.story(word) for word in words]
    print(json.dumps(stories, indent=2) if as_json else "\n\n".join(map(explainer.text, stories)))
