"""Base forms (lemmas) from simplemma, which maps a form such as TENGO to its base, TENER."""

from collections.abc import Iterator
from functools import cache

from pipeline.sources.wordbands import base_code
from solver.base.errors import InputError

# simplemma's own codes, where they are not the usual ones.
_CODES = {"no": "nb", "bs": "hbs", "hr": "hbs", "sh": "hbs", "sr": "hbs", "fil": "tl"}


def base_forms(language: str, longest: int) -> Iterator[tuple[str, str, str]]:
    """(form, tag, base form) for each form in simplemma's table of up to `longest` characters."""
    # English does not need it. `lemmatize` uses this factory too, so a table is loaded only once.
    from simplemma.strategies import DEFAULT_DICTIONARY_FACTORY

    try:
        table = DEFAULT_DICTIONARY_FACTORY.get_dictionary(_code(language))
    except ValueError:
        raise InputError(
            f"simplemma has no table for the language '{language}': take it out of the profile"
        ) from None
    for form in table:
        if len(form) <= longest:
            lemma = table[form]
            if form.islower() or not lemma.islower():  # skip a capital that only starts a sentence
                yield _entry(form, lemma)


def lemmatised(stem: str, language: str) -> tuple[str, str, str]:
    """(stem, tag, base form) for a dictionary's stem that is not in simplemma's table.

    The table omits words that never inflect, such as TEMPS, and forms that simplemma takes apart
    by rule, such as HACERLO. Running its lemmatiser tells the two apart.
    """
    from simplemma import lemmatize

    return _entry(stem, lemmatize(stem, _code(language)))


def _entry(form: str, lemma: str) -> tuple[str, str, str]:
    kind = "base" if form.lower() == lemma.lower() else "inflected"
    return form, kind if lemma.islower() else f"{kind} capital", lemma


@cache
def _code(language: str) -> str:
    code = base_code(language)
    return _CODES.get(code, code)
