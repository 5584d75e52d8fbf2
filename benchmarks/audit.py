"""An audit of 20,000 words, at one length and at five, beside a whole build."""

import json
import random
import tempfile
from pathlib import Path

from benchmarks.measure import BUILD, PIPELINE, in_turns, run, show
from solver import edition_folder, load_lists
from solver.base.alphabet import LENGTHS

WORDS = 20_000
_AUDIT = "from pipeline.cli import main\ntry: main()\nexcept SystemExit as e: assert e.code == 1"


def main() -> None:
    words = {5: load_lists().words}
    for length in {*LENGTHS} - {5}:
        run((*PIPELINE, "edition", "--length", length))
        words[length] = load_lists(edition_folder("en", length)).words
    every, draw = sorted(word for some in words.values() for word in some), random.Random(0)
    samples = {
        "five letters": draw.choices(words[5], k=WORDS),
        "4 to 8 letters": draw.sample(every, WORDS),
    }
    with tempfile.TemporaryDirectory() as scratch:
        commands: list[tuple[object, ...]] = [(*BUILD, "--out", Path(scratch, "lists"))]
        for number, sample in enumerate(samples.values()):
            file = Path(scratch, f"{number}.ts")
            file.write_text(f"export const WORDS = {json.dumps(sample, indent=2)};\n", "utf-8")
            commands.append((PIPELINE[0], "-c", _AUDIT, "audit", file, "--guesses", file))
        built, *audits = in_turns(commands, 5)
    show("build", built, built)
    for name, audit in zip(samples, audits, strict=True):
        show(f"audit of {WORDS:,} words of {name}", audit, built, "target: 1 x")


if __name__ == "__main__":
    main()
