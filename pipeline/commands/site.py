from pipeline.common.options import Force, Lists, Out
from pipeline.ship.finished import open_build
from pipeline.ship.site import site


def run(out: Out, lists: Lists = None, force: Force = False) -> None:
    """Write the solver's web page as a folder for any static host."""
    with open_build(lists) as build:
        print(site(build, out, force=force))
