"""Why a word has each flag, or lacks it, in words. The build recorded the grounds as codes."""

from typing import Any

from solver.base.alphabet import Alphabet
from solver.format.schema import FLAGS

# The flags that come with a reason, in the order in which `explain` gives them.
EXPLAINED = (*sorted(name for name, flag in FLAGS.items() if "judgement" in flag.set_by), "fair")
# The codes of sql/flags.
_GROUNDS = {
    "accepted:in_use": "the dictionary lacks it, but a second list has it and it is in use",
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
    "name:abroad": "English text often has it too, although it is no English word",
    "name:unknown": "it is a name, and not among the words that most people know",
    "name:no_kin": "it is a name, and its other forms as a word are hardly used",
    "name:kin": "it is a name too, but its other forms as a word are in use",
    "child:listed": "it is on the list of words that children know",
    "sensitive:profanity": "a profanity list or the dictionary marks it, with no judgement",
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


def flag_reasons(
    word: dict[str, Any], record: dict[str, Any], alphabet: Alphabet
) -> dict[str, Any]:
    """Each flag's value and reason, from the word's rows of lexicon.csv and record.csv."""
    grounds = record["grounds"].split()
    reasons = {code.partition(":")[0]: reason_for(code, alphabet) for code in grounds}
    if "offensive" in reasons and not word["sensitive"]:  # the graver flag took its place
        reasons.pop("sensitive", None)
    if "child" in reasons and not word["fair"]:
        reasons["child"] = "it is not a fair answer"
    if word["plural"] and word["base"] and "base" in reasons:
        reasons["base"] += ". The plural rule, which goes by counts alone, took it for a plural"
    faults = " and ".join(UNFAIR.get(code, code) for code in record["unfair"].split())
    reasons["fair"] = f"it is {faults or 'accepted and familiar, and no flag bars it'}"
    reasons |= dict.fromkeys(record["overridden"].split(), "an override says so")
    held = (flag for flag in EXPLAINED if flag in word)
    return {flag: {"value": bool(word[flag]), "reason": reasons.get(flag)} for flag in held}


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
        return f"the language's table of judgements says so ({detail})"
    if ground == "twin":
        return f"it is another spelling of {alphabet.upper(detail)}"
    return f"it is a form of {alphabet.upper(detail)}" if detail else _GROUNDS.get(code, ground)
