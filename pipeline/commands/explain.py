import json
from typing import Annotated

from typer import Argument

from pipeline.common.options import Json, Language, Length, Lists
from pipeline.editions.chosen import open_chosen
from pipeline.reports.explain import Explainer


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
    with open_chosen(lists, language, length) as build:
        explainer = Explainer(build)
    stories = [explainer.story(word) for word in words]
    print(json.dumps(stories, indent=2) if as_json else "\n\n".join(map(explainer.text, stories)))
