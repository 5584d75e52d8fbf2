"""The reasons that `explain` and `audit` give, in words. The build recorded them as codes."""

from collections.abc import Mapping
from typing import Any

from solver.base.alphabet import Alphabet
from solver.base.errors import listed
from solver.format.schema import FLAGS

# The flags that come with a reason, in the order in which `explain` gives them.
EXPLAINED = (*sorted(name for name, flag in FLAGS.items() if "judgement" in flag.set_by), "fair")
# The codes of sql/flags.
_GROUNDS = {
    "accepted:in_use": "the dictionary lacks it, but a second list has it and it is in use",
    "accepted:token": "it is common but not in the dictionary, so it is probably a name or foreign",
    "accepted:offensive": "it is offensive, and the dictionary lacks it",
    "accepted:numeral": "it is a Roman numeral",
    "base:headword": "it has an entry of its own as a base form",
    "base:inflected": "it is listed as a form of another word",
    "base:no_entry": "it has no entry of its own as a base form",
    "base:reference": "the reference dictionary, which lists no inflections, has it",
    "base:ending": "it ends as an inflection does, and no source has it as a base form",
    "base:assumed": "nothing shows it to be an inflection",
    "familiar:answer": "it is on the answer list",
    "familiar:norms": "it is among the words that most people know, and is in use",
    "familiar:form": "it is a form of a word that most people know, and is in use",
    "familiar:everyday": "the everyday dictionary has it, and it is common in recent text",
    "familiar:counts": "it is common in recent text",
    "familiar:rare": "it is too rare in recent text",
    "familiar:english": "it is an English word, and far commoner in English text",
    "familiar:unlisted": "no list of well-known words has it",
    "familiar:assumed": "these sources cannot tell which words are known",
    "familiar:played": "it has been the daily answer",
    "familiar:vouched": "an override added it or raised its likelihood",
    "familiar:missed_plural": "it is an -s form that the plural rule missed, so it is held back",
    "name:answer": "it is on the answer list",
    "name:only": "the sources have it as a name, and not as an ordinary word",
    "name:ordinary": "it is a name too, but an ordinary word first",
    "name:native": "it is a name too, but far commoner in this language than names are",
    "name:abroad": "it is common in other languages too, as names are",
    "name:unknown": "it is a name, and not among the words that most people know",
    "name:no_kin": "it is a name, and its other forms as a word are hardly used",
    "name:kin": "it is a name too, but its other forms as a word are in use",
    "child:listed": "it is on the list of words that children know",
    "sensitive:profanity": "a profanity list or the dictionary marks it, with no judgement",
}
# The usual reasons in raw/judgements and raw/offensive.csv.
_JUDGED = {
    "abbreviation": "it is an abbreviation",
    "abusive": "it is a term of abuse",
    "atrocity": "it calls killing, cruelty or oppression to mind",
    "brand": "it is a brand",
    "contrived": "it is a form that people hardly ever use",
    "crude": "it is a crude word or an insult",
    "drugs": "it is about hard drugs",
    "foreign": "it is a foreign word",
    "group": "it names a people, a faith or another group, and can hurt",
    "hatred": "it is about hatred",
    "health": "it is about bodies or illness, and can hurt",
    "inflected": "it is a form of another word",
    "jargon": "it is jargon",
    "misspelling": "it is not the usual spelling",
    "nonword": "it is not a word by itself",
    "obscenity": "it is an obscenity",
    "obscure": "few people know it",
    "person": "it is a person's name",
    "place": "it is the name of a place",
    "regional": "it is used only in some regions",
    "sex": "it is about sex",
    "sexual": "it is a sexual obscenity",
    "slang": "it is slang",
    "slur": "it is a slur",
    "unsuitable": "it may upset a family or a class",
}
# The codes of record.csv's `unfair`, where the code alone would not do.
UNFAIR = {
    "plural": "a plural",
    "name": "a name",
    "unaccepted": "not accepted",
    "unfamiliar": "not familiar",
    "inflected": "not a base form",
    "unread": "a guess that the dictionary lacks, which nobody has flagged familiar",
}
_ENTRIES = {
    "lower": "in lower case",
    "capital": "with a capital",
    "lower marked": "never suggested",
}
SPELLINGS = {"us": "It is a US spelling.", "uk": "It is a British spelling."}
UNLISTED = "It is not listed: the dictionary lacks it, and no other source vouches for it."


def flag_reasons(
    word: dict[str, Any], record: dict[str, Any], alphabet: Alphabet
) -> dict[str, Any]:
    """Each flag's value and reason, from the word's rows of lexicon.csv and record.csv."""
    if "fair" not in word:  # the first lists recorded no grounds
        return {}
    grounds = record["grounds"].split()
    reasons = {code.partition(":")[0]: reason_for(code, alphabet) for code in grounds}
    if "offensive" in reasons and not word["sensitive"]:  # the graver flag took its place
        reasons.pop("sensitive", None)
    if "child" in reasons and not word["fair"]:
        reasons["child"] = "it is not a fair answer"
    if word["plural"] and word["base"] and "base" in reasons:
        reasons["base"] += ". The plural rule, which goes by counts alone, took it for a plural"
    faults = [UNFAIR.get(code, code) for code in record["unfair"].split()]
    said = listed(faults, len(faults)) if faults else "accepted and familiar, and no flag bars it"
    reasons["fair"] = f"it is {said}"
    reasons |= dict.fromkeys(record["overridden"].split(), "an override says so")
    held = (flag for flag in EXPLAINED if flag in word)
    return {flag: {"value": bool(word[flag]), "reason": reasons.get(flag)} for flag in held}


def refusal(record: Mapping[str, Any], alphabet: Alphabet) -> str | None:
    """Why a word that is not listed was refused, if a rule or a judgement refused it."""
    return next((reason_for(code, alphabet) for code in record.get("grounds", "").split()), None)


def sources_of(record: Mapping[str, Any], known: Mapping[str, Any]) -> list[dict[str, str]]:
    """The sources that hold a word, each with its kind of entry. `known` has the manifest's."""
    held = (source.partition(":") for source in record.get("sources", "").split())
    return [
        {"id": name, "title": known.get(name, {}).get("title", name), "entry": e.replace("_", " ")}
        for name, _, e in held
    ]


def said_of_sources(sources: list[dict[str, str]]) -> str:
    entries: dict[str, list[str]] = {}
    for source in sources:
        kind = _ENTRIES.get(source["entry"], source["entry"])
        entries.setdefault(source["title"], []).append(kind)
    held = [
        f"{title} ({', '.join(filter(None, kinds))})".removesuffix(" ()")
        for title, kinds in entries.items()
    ]
    return f"It is in: {'; '.join(held)}." if held else "No source holds it."


def said_of_fault(fault: str) -> str:
    return f"It cannot be played: it {fault}."


def said_of_flag(flag: str, ground: Mapping[str, Any]) -> str:
    """
    >>> said_of_flag("familiar", {"value": False, "reason": "it is too rare"})
    'Not familiar: it is too rare.'
    """
    said = verdict(flag, ground["value"]).capitalize()
    return f"{said}: {ground['reason']}." if ground["reason"] else f"{said}."


def said_of_change(change: Mapping[str, Any]) -> str:
    """A row of changes.csv as a sentence."""
    scored = change["score"] is not None
    if change["rule"] == "override":
        return f"Override, {change['reason']}" + (f" (score {change['score']})." if scored else ".")
    deed = f"set its score to {change['score']}" if scored else "removed it"
    return f"The {change['rule']} rule {deed}: {change['reason']}."


def verdict(flag: str, value: bool) -> str:
    """
    >>> verdict("base", False)
    'not a base form'
    """
    label = FLAGS[flag].label
    return label if value else f"not {label.replace('known mainly as', 'mainly')}"


def reason_for(code: str, alphabet: Alphabet) -> str:
    """
    >>> reason_for("sensitive:form:racist", Alphabet())
    'it is a form of RACIST'
    """
    _, ground, detail = [*code.split(":", 2), "", ""][:3]
    if ground == "judged":
        if detail in _JUDGED:
            return f"{_JUDGED[detail]} (judgement: {detail})"
        return f"the language's table of judgements says so ({detail})"
    if ground == "twin":
        return f"it is another spelling of {alphabet.upper(detail)}"
    return f"it is a form of {alphabet.upper(detail)}" if detail else _GROUNDS.get(code, ground)
