"""Random draws from each edition, for a reader to judge: answers, or else doubtful guesses."""

import argparse
import math
import random
from collections import Counter

import wordfreq

from pipeline.common.edition import DEFAULT, Edition
from pipeline.editions.finished import Build
from pipeline.game.answers import Selection, choose_answers, flagged
from pipeline.ship.matrix import current_build, editions
from pipeline.sources.wordbands import wordfreq_code

DRAWN = 150
COMMON = 3  # a Zipf value


def _guesses(edition: Edition, build: Build) -> dict[str, list[str]]:
    """The common tokens that are refused, and the accepted words that the dictionary lacks."""
    words, uses = flagged(build), Counter[str]()
    accepted = words[words["accepted"]]
    for token, share in wordfreq.get_frequency_dict(wordfreq_code(edition.language)).items():
        if build.alphabet.plays(token, edition.length):
            uses[build.alphabet.fold(token)] += math.ceil(share * 1e12)
    common = {word for word, count in uses.items() if count >= 10 ** (COMMON + 3)}
    is_new = build.record()["grounds"].str.contains("accepted:")[accepted.index]
    return {
        "refused": [*common.difference(accepted.index)],
        "added": [*accepted["written"][is_new]],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("editions", nargs="*", help="such as es-5; all by default")
    parser.add_argument("--guesses", action="store_true", help="draw refused and added guesses")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for edition in editions(args.editions):
        build = current_build(edition)
        if not args.guesses:
            pools = {"answers": choose_answers(flagged(build), Selection(), None)}
        else:  # five-letter English keeps the official game's guesses
            pools = {} if edition == DEFAULT else _guesses(edition, build)
        for name, words in pools.items():
            drawn = random.Random(args.seed).sample(sorted(words), min(DRAWN, len(words)))
            print(f"{edition}, {len(words):,} {name}:", *drawn, flush=True)


if __name__ == "__main__":
    main()
