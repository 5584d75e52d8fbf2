"""Whose work the lists hold, and under what licences."""

from pathlib import Path

from pipeline.config.sources import Source
from pipeline.outputs.templating import render
from pipeline.step import Step

_SHARE_ALIKE = {
    "name": "CC-BY-SA-4.0",
    "title": "Creative Commons Attribution-ShareAlike 4.0, for whatever derives from wordfreq",
    "path": "https://creativecommons.org/licenses/by-sa/4.0/",
}
_MIT = {"name": "MIT", "title": "MIT, for the rest", "path": "https://opensource.org/license/mit"}


def licences(step: Step) -> list[dict[str, str]]:
    """As the manifest lists them."""
    carried = [
        {"title": f"{s.licence}, for {s.title}", "path": "NOTICE.md"} for s in _binding(step)
    ]
    return [*[_SHARE_ALIKE] * _uses_wordfreq(step), *(carried or [_MIT])]


def notice(step: Step, title: str) -> str:
    return render(
        step.template("NOTICE.md"),
        title=title,
        sources=step.sources,
        binding=_binding(step),
        wordfreq=_uses_wordfreq(step),
        model=step.rules["model"],
        licence_texts={
            source.title: _lines(file)
            for source in step.sources
            for file in step.files_of(source, ".license")
        },
    )


def _binding(step: Step) -> list[Source]:
    """The dictionaries whose own licence the lists carry."""
    return [s for s in step.sources if s.format == "hunspell" or s.id == "own_dictionary"]


def _uses_wordfreq(step: Step) -> bool:
    return any(source.format == "wordfreq" for source in step.sources)


def _lines(path: Path) -> list[str]:
    try:
        return path.read_text(encoding="utf-8").splitlines()
    except UnicodeDecodeError:
        return path.read_text(encoding="latin-1").splitlines()
