"""simplemma's table of the forms of a language, each with its usual base form."""

from collections.abc import Iterator
from functools import cache

from pipeline.sources.wordbands import base_code
from solver.base.errors import InputError

# simplemma's own codes, where they are not the usual ones.
_CODES = {"no": "nb", "bs": "hbs", "hr": "hbs", "sh": "hbs", "sr": "hbs", "fil": "tl"}


def base_forms(language: str, longest: int) -> Iterator[tuple[str, str, str]]:
    """Each form of up to `longest` characters, with a tag and its base form."""
    from simplemma.strategies import DefaultDictionaryFactory  # English does not need it

    try:
        table = DefaultDictionaryFactory().get_dictionary(_code(language))
    except ValueError:
        raise InputError(
            f"simplemma has no table for the language '{language}': take it out of the profile"
        ) from None
    for form in table:
        if len(form) <= longest:
            lemma = table[form]
            if form.islower() or not lemma.islower():  # or it only starts a sentence
                yield _entry(form, lemma)


def lemmatised(stem: str, language: str) -> tuple[str, str, str]:
    """The same for a dictionary's stem that the table lacks.

    It leaves out the words that never change, such as TEMPS, and the forms that simplemma's rules
    can take apart, such as HACERLO.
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
