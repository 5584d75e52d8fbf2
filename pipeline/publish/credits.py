"""Whose work the lists hold, and under what licences."""

from pipeline.config.licences import UNKNOWN, links
from pipeline.config.roles import LIST_ROLES
from pipeline.config.sources import Source
from pipeline.publish.templating import render
from pipeline.step import Step
from solver.base.text import read_text


def licences(step: Step) -> list[dict[str, str]]:
    """The licences that apply to the published lists, as entries for the manifest."""
    derived = described("CC-BY-SA-4.0", "whatever derives from wordfreq") * _uses_wordfreq(step)
    carried = [entry for s in _binding(step) for entry in described(s.licence, s.title)]
    return [*derived, *carried, *described("MIT", "the rest")]


def described(licence: str, covered: str) -> list[dict[str, str]]:
    """A manifest entry for each well-known licence in a text, or else one that cites NOTICE.md."""
    title = f"{licence}, for {covered}"
    known = [{"name": name, "title": title, "path": url} for name, url in links(licence).items()]
    return known or [{"title": title, "path": "NOTICE.md"}]


def notice(step: Step, title: str) -> str:
    return render(
        step.template("NOTICE.md"),
        title=title,
        sources=step.sources,
        binding=_binding(step),
        unknown=UNKNOWN,
        wordfreq=_uses_wordfreq(step),
        model=step.rules["model"],
        additions="additions" in step.roles,
        links={name: url for s in step.sources for name, url in links(s.all_licences).items()},
        licence_texts=[
            (source.title, read_text(file, lambda _: None).splitlines())
            for source in step.sources
            for file in step.licence_texts_of(source)
        ],
        standard_texts=[(p.stem, p.read_text("utf-8").splitlines()) for p in step.standard_texts],
    )


def _binding(step: Step) -> list[Source]:
    """The sources that supply the lists' words, so that their terms apply to the lists."""
    return [source for source in step.sources if {*step.roles_of(source)} & {*LIST_ROLES}]


def _uses_wordfreq(step: Step) -> bool:
    return any(source.format == "wordfreq" for source in step.sources)
