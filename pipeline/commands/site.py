from pipeline.common.options import Force, HistoryUrl, Language, Length, Lists, Out
from pipeline.editions.chosen import open_chosen
from pipeline.ship.site import site


def run(
    out: Out,
    lists: Lists = None,
    language: Language = None,
    length: Length = None,
    history_url: HistoryUrl = None,
    force: Force = False,
) -> None:
    """Write the solver's web page as a folder for any static host.

    \b
    For example:
      wordsieve site --out public --language es
    """
    with open_chosen(lists, language, length) as build:
        print(site(build, out, history_url, force=force))
