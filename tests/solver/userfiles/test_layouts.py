"""Word files as people keep them. In these tables ⏎ is a line break, and → a tab."""

import json
import random
import re
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.base.alphabet import Alphabet
from solver.base.errors import InputError
from solver.userfiles.wordfile import WordFile
from tests.helpers import FORMAT_1, MINI, build, lexicon_of, solver


def read(folder, text, name="words.txt", **options):
    """Each word, as `word` or `word@date`, and the notes."""
    path, notes = folder / name, []
    path.write_bytes(text.replace("⏎", "\n").replace("→", "\t").encode())
    entries = WordFile(path, Alphabet(), 5, notes.append, **options).entries()
    return " ".join(f"{word}@{day}" if day else word for word, day, _ in entries), "\n".join(notes)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("March 30 #1380 CRATE⏎April 1 #1382 HOUSE", "crate house"),
        ("March 19, 2022 - ALLOW⏎April 2, 2022 - MARCH", "allow@2022-03-19 march@2022-04-02"),
        ("March 2025⏎March 30 #1380 CRATE⏎⏎April⏎April 1 #1382 HOUSE", "crate house"),
        ("Wordle 273 (Saturday, March 19, 2022): ALLOW", "allow@2022-03-19"),
        ("30 March 2025 crate⏎1-Apr-25 house", "crate@2025-03-30 house@2025-04-01"),
        ("March 30,crate⏎April 1,house", "crate house"),
        ("#1380 CRATE⏎#1382 HOUSE", "crate house"),
        ("CRATE #1380 03/30/25⏎HOUSE #1382 04/01/25", "crate@2025-03-30 house@2025-04-01"),
        ("30/03/25,crate⏎01/04/25,house", "crate@2025-03-30 house@2025-04-01"),
        ("01/04/25,house", "house"),
        ("[2025-01-01] crane⏎[2025-01-02] slate", "crane@2025-01-01 slate@2025-01-02"),
        ("No. 1380 March 30 CRATE⏎1382 HOUSE⏎1383 MOUND", "crate house mound"),
        ("march 30⏎april 1⏎house 3", "march april house"),
        ("march⏎april⏎total", "march april total"),
        ("#1 pick⏎crane #2 on my list⏎slate⏎mound⏎vigor", "crane slate mound vigor"),
        ("1. crane⏎2. slate", "crane slate"),
        ("- crane⏎- slate", "crane slate"),
        ("word,meaning⏎crane,a large bird⏎slate,a grey stone", "crane slate"),
        ("id,word⏎1,crane⏎2,slate⏎3,total", "crane slate total"),
        ("No,Word⏎1379,crane⏎1381,TOTAL", "crane total"),
        ("word,used⏎crane,1⏎slate,0⏎total,1", "crane slate total"),
        ("Answers: crane, slate, mound", "crane slate mound"),
        ("crane,answer⏎slate,banned", "crane slate"),
        ("WORDS=crane,slate,mound", "crane slate mound"),
        ("<ul>⏎<li>CRANE</li>⏎<li>SLATE</li>⏎</ul>", "crane slate"),
        ("<tr><td>2025-01-01</td><td>crane</td></tr>", "crane@2025-01-01"),
        ('words: ["crane", "slate"],', "crane slate"),
        ("words: [crane, slate]", "crane slate"),
        ("WORDS = %w[crane slate].freeze", "crane slate"),
        ("WORDS=(crane⏎slate)", "crane slate"),
        ('words <- c("crane", "slate")', "crane slate"),
        ('const char *words[] = {"crane", "slate", NULL};', "crane slate"),
        ('List<string> Words = new List<string>⏎{⏎ "crane", "slate"⏎};', "crane slate"),
        ("INSERT INTO words (word) VALUES ('crane'),('slate');", "crane slate"),
        ('local words = {⏎ "crane",⏎ -- "slave",⏎ "slate"⏎}', "crane slate"),
        ('export default `crane⏎slate`.split("\\n");', "crane slate"),
        ('{"words": "crane,slate"}', "crane slate"),
        ("words,5⏎crane,6⏎total,7", "words crane total"),
        ("crane,n/a⏎slate,6⏎mound,7", "crane slate mound"),
        ("#N/A,crane⏎#REF!,slate⏎3,mound⏎4,vigor⏎5,about", "crane slate mound vigor about"),
        ("1→#N/A→crane⏎2→7→slate⏎3→7→mound", "crane slate mound"),
        (",word⏎0,crane⏎1,slate", "crane slate"),
        ("Wordle #,Date,Answer⏎273,2022-03-19,ALLOW", "allow@2022-03-19"),
        ("Wordle #→Date→Answer⏎273→2022-03-19→ALLOW", "allow@2022-03-19"),
        ("Wordle # Date Answer⏎273 2022-03-19 ALLOW", "allow@2022-03-19"),
        ("#,Date,Today's word⏎273,2022-03-19,ALLOW", "allow@2022-03-19"),
        (
            "| Wordle # | Date | Answer |⏎|---|:-:|---|⏎| 273 | 2022-03-19 | ALLOW |",
            "allow@2022-03-19",
        ),
        ("| # | Word |⏎| - | - |⏎| 273 | **ALLOW** |⏎| 274 | `RENEW` |", "allow renew"),
        ("date,guesses,target⏎2025-01-01,4,crane", "crane@2025-01-01"),
        (
            "Date,Word,,Date,Word⏎2025-01-01,crane,,2025-02-01,slate⏎2025-01-02,mound,,,",
            "crane@2025-01-01 mound@2025-01-02 slate@2025-02-01",
        ),
        ("Date,Word⏎1.1.25,crane⏎⏎Date,Word⏎1.2.25,slate", "crane@2025-01-01 slate@2025-02-01"),
        ('const WORDS = ["crane", "slate", "mound"];', "crane slate mound"),
        (
            "export const WORDS: readonly string[] = [⏎  'crane', // it's a bird⏎  \"slate\",⏎"
            "  /* 'gone' */ `mound`,⏎] as const⏎export default WORDS",
            "crane slate mound",
        ),
        (
            '"""Don\'t edit."""⏎import random⏎WORDS: list[str] = [⏎    \'crane\',  # a bird⏎'
            '    "slate",⏎]⏎print("hi", random.choice(WORDS))',
            "crane slate",
        ),
        ("const words = {crane: true, 'slate': 1, \"mound\": null}", "crane slate mound"),
        ('WORDS = {⏎"crane": "a bird",⏎"guess": "try",⏎}', "crane guess"),
        ('const s = new Set(["crane", "slate"])', "crane slate"),
        ('export default ["crane", "slate"];', "crane slate"),
        ("<?php⏎$words = array('crane', 'slate');", "crane slate"),
        ('String[] words = {"crane", "slate"};', "crane slate"),
        ('WORDS = """crane⏎slate""".split()', "crane slate"),
        ("['crane', “slate”,]", "crane slate"),
        ("[crane, slate]", "crane slate"),
        ("'crane',⏎'slate',", "crane slate"),
        ('["words", "guess", "false"]', "words guess false"),
        ('{"crane": 1, "words": 3}', "crane words"),
        ('{"crane": {"n": 1}, "slate": {"n": 2}}', "crane slate"),
        ('{"crane": ["a bird"], "slate": []}', "crane slate"),
        ('{"4": ["that"], "5": ["crane"]}', "crane"),
        ('{"a": ["about"], "c": ["crane"]}', "about crane"),
        ('{"daily": ["crane"]}', "crane"),
        ('{"2025-01-01": "crane"}', "crane@2025-01-01"),
        ('{"2025-01-01": {"solution": "crane", "id": 4}}', "crane@2025-01-01"),
        ('{"updated": "2025-01-02", "words": ["crane"]}', "crane"),
        ('{"id": 1, "solution": "crane", "print_date": "2025-01-01"}', "crane@2025-01-01"),
        (
            '{"solution": "crane", "print_date": "2025-01-01"}⏎{"solution": "slate"}⏎',
            "crane@2025-01-01 slate",
        ),
        ('[["2025-01-01", "crane"]]', "crane@2025-01-01"),
        ('[{"w": "crane", "used": false}]', "crane"),
    ],
)
def test_a_clear_file_is_read_strictly_with_no_note(tmp_path, text, expected):
    assert read(tmp_path, text, refuse="all") == (expected, "")


@pytest.mark.parametrize(
    ("text", "expected", "noted"),
    [
        (
            "crane, slate, guess, mound, cat⏎allow, renew, snout, their, cigar",
            "crane slate guess mound allow renew snout their cigar",
            "line 1 'cat'",
        ),
        (
            "crane slate guess⏎allow renew snout⏎cigar",
            "crane slate guess allow renew snout cigar",
            "3 columns",
        ),
        (
            "a, about, cat, horse⏎crane, dog, of, to⏎the, is, slate, bird",
            "about horse crane slate",
            "4 columns",
        ),
        ("crane,basic⏎slate,tough", "crane basic slate tough", "for one alone, write words.txt::1"),
        (
            "crane,FALSE⏎slate,FALSE",
            "crane slate",
            "line 1 'FALSE'; to read there, write words.txt::2",
        ),
        (
            "crane: a large bird⏎slate: a grey stone",
            "crane slate",
            "line 1 'large' and line 2 'stone'",
        ),
        ("Week 1: crane, slate⏎Week 2: mound, vigor", "crane slate mound vigor", "2 columns"),
        ("A: ABACK, ABASE⏎M: MARCH, MOUND⏎T: TOTAL", "aback abase march mound total", "2 columns"),
        ("A⏎ABACK ABASE⏎M⏎MARCH MOUND MONTH", "aback abase march mound month", "3 columns"),
        ("30/03: CRANE, 31/03: SLATE, 01/04: MOUND", "crane slate mound", "3 columns"),
        ("#1380 CRANE, FALSE⏎#1381 SLATE, FALSE", "crane slate", "'FALSE'"),
        ("March 30 - CRANE, a large bird⏎March 31 - SLATE, stone", "crane slate", "'large'"),
        ("crane⏎slate⏎#1382 MOUND⏎about", "crane slate about", "line 3 '1382 MOUND'"),
        ("March⏎CRANE⏎MARCH⏎April⏎MOUND", "crane march mound", "a month's name"),
        ("Answer: crane⏎Answer: slate", "crane slate", "for data"),
        ("crane⏎slate⏎extra = ['mound']⏎vigor", "crane slate vigor", "line 3"),
        ("crane⏎slate⏎e = mc(2⏎vigor", "crane slate vigor", "line 3"),
        ("crane,answer⏎slate,guess⏎mound,answer", "crane slate mound", "line 2 'guess'"),
        ("word,rhyme⏎crane,plane⏎slate,plate", "crane slate", "line 2 'plane'"),
        ('[["Entry", "Level"], ["crane", "basic"]]', "crane", "'Entry, Level' for a heading"),
        ("INSERT INTO `words` (`id`, `word`) VALUES⏎(1, 'crane');", "crane", "for a heading"),
        ("[Easy]⏎crane⏎[Daily]⏎slate", "crane slate", "'[Daily]'"),
        ("count, guess, total⏎crane, slate, mound", "count guess total crane slate mound", "3 col"),
        ("ANSWERS = ['crane', 'slate']⏎ANSWERS.append('mound')", "crane slate", "'mound'"),
        (
            "const words = ['crane', 'slate']⏎const state = {shown: 'about'}",
            "crane slate",
            "'about'",
        ),
        ("crane,FALSE", "crane", "'FALSE'"),
        (
            "Entry,Level⏎crane,basic⏎slate,basic⏎mound,tough",
            "crane slate mound",
            "'Entry, Level' for a header",
        ),
        ("entry,level⏎crane,basic⏎slate,tough", "crane slate", "line 2 'basic' and line 3 'tough'"),
        ("crane,basic⏎slate,basic⏎mound,tough", "crane slate mound", "left out 2 playable words"),
        ("guess,noun⏎crane,noun⏎slate,verb", "guess crane slate", "'guess, noun' for data"),
        ("date,guess,answer⏎2025-01-01,slate,crane", "crane@2025-01-01", "line 2 'slate'"),
        ("March,30,CRATE⏎April,1,HOUSE", "crate house", "line 1 'March'"),
        ("1,crane,3,slate⏎2,mound,4,vigor", "crane mound slate vigor", "2 columns"),
        ("crane - a large bird⏎slate - a grey stone", "crane slate", "line 1 'large'"),
        ("Month,Score⏎crane,5⏎slate,6", "crane slate", "'Month, Score' for a header"),
        ("Top 100 words⏎crane 5⏎slate 6", "crane slate", "'Top 100 words' for a title"),
        ("My word list⏎crane slate⏎vigor rigor", "crane slate vigor rigor", "for a title"),
        ("words:⏎  - crane⏎  - slate", "crane slate", "'words:' for a title"),
        ("crane,5⏎slate,6⏎total,11", "crane slate", "line 3: took 'total 11' for a remark"),
        ("word,n⏎crane,x⏎slate,y⏎Total,2", "crane slate", "for a remark"),
        ("Every day⏎⏎| Word |⏎|---|⏎| crane |⏎⏎From my notes", "crane", "on line 1 and 7"),
        ('["that", "crane", "*****", "slate"]', "crane slate", "item 3 '*****'"),
        ('{"words": ["crane"], "banned": ["slate"]}', "crane", "write words.txt::banned"),
        ("3⏎crane/SM⏎slate⏎mound/S→po:noun", "crane slate mound", "with words.aff beside it"),
    ],
)
def test_what_is_doubtful_or_left_out_gets_a_note(tmp_path, text, expected, noted):
    words, notes = read(tmp_path, text)
    assert words == expected and noted in notes


TWO_COLUMNS = "Title,Hint⏎crane,basic⏎slate,tough"
TWO_LISTS = 'const ANSWERS = ["crane"];⏎const GUESSES = ["slate"];'


@pytest.mark.parametrize(
    ("text", "question"),
    [
        (TWO_COLUMNS, "1 ('Title') and 2 ('Hint'); choose as in words.txt::1"),
        ("1,crane,slate⏎2,mound,vigor", "2 ('crane', 'mound', …) and 3 ('slate', 'vigor', …)"),
        ("Player,Wordle⏎Sarah,crane⏎James,crane⏎Peter,crane", "1 ('Player') and 2 ('Wordle')"),
        ("const list = ['crane', 'slate']⏎let answer = 'about'", "'fields' and 'list' each"),
        ('var a=["crane"],b=["slate"]', "'a' and 'b' each hold words"),
        (TWO_LISTS, "'ANSWERS' and 'GUESSES' each hold words; choose as in words.txt::ANSWERS"),
        ('{"basic": ["crane"], "tough": ["slate"]}', "'basic', 'tough' and 'keys' each"),
        ('const W = [⏎"crane",⏎"slate"', "line 1: not valid JSON or code, as this [ is never"),
        ("W = [⏎'crane,⏎]", "line 2: not valid JSON or code, as a quotation mark"),
    ],
)
def test_a_real_doubt_is_a_question_that_names_the_choices(tmp_path, text, question):
    with pytest.raises(InputError, match=re.escape(question)):
        read(tmp_path, text)


@pytest.mark.parametrize(
    ("text", "choices", "expected"),
    [
        (TWO_COLUMNS, ["2"], "basic tough"),
        (TWO_COLUMNS, ["title"], "crane slate"),
        (TWO_COLUMNS, ["Hint", "1"], "basic tough crane slate"),
        (TWO_COLUMNS, ["all"], "crane slate basic tough"),
        ("crane,basic⏎slate,tough", ["1"], "crane slate"),
        ("crane,basic,mound⏎slate,tough,vigor", ["1", "3"], "crane mound slate vigor"),
        (TWO_LISTS, ["guesses"], "slate"),
        ("WORDS = ['crane']⏎words = ['about']", ["WORDS"], "crane"),
        (TWO_LISTS, ["all"], "crane slate"),
        ('[{"a": "crane", "b": "slate"}]', ["b"], "slate"),
    ],
)
def test_a_choice_settles_it(tmp_path, text, choices, expected):
    assert read(tmp_path, text, choices=choices)[0] == expected


def test_a_choice_works_on_both_command_lines(tmp_path):
    path = tmp_path / "two.csv"
    path.write_text(TWO_COLUMNS.replace("⏎", "\n"))
    said = solver("suggest", "--json", "--lists", FORMAT_1, "--pool", f"{path}::Hint").stdout
    assert sorted(json.loads(said)["candidates"]) == ["basic", "tough"]
    build(tmp_path / "out", "--dictionary", f"{path}::1", "--corpus", MINI / "corpus.csv")
    assert lexicon_of(tmp_path / "out").keys() == {"crane", "slate"}
    said = solver("suggest", "--lists", FORMAT_1, "--pool", f"{path}::7", status=2).stderr
    assert "no column '7'; choose out of 1 ('Title') and 2 ('Hint')" in said


def test_a_pool_may_hold_all_lengths_but_no_misspelt_word(tmp_path):
    pool = ("suggest", "--json", "--lists", FORMAT_1, "--pool", tmp_path / "targets.json")
    pool[-1].write_text('["that", "crane", "*****", "#NUM!", "slate"]')
    done = solver(*pool)
    assert json.loads(done.stdout)["remaining"] == 2 and "item 1 'that'" in done.stderr
    pool[-1].write_text('["crane", "sl4te"]')
    assert "item 2: the word 'sl4te'" in solver(*pool, status=2).stderr


def test_a_dic_with_no_aff_builds_all_its_stems(tmp_path):
    (tmp_path / "x.dic").write_text("3\ncrane/SM\nslate\nvigor/M\n")
    done = build(
        tmp_path / "out", "--dictionary", tmp_path / "x.dic", "--corpus", MINI / "corpus.csv"
    )
    assert lexicon_of(tmp_path / "out").keys() == {"crane", "slate", "vigor"}
    assert "x.aff" in done.stderr


def test_a_long_file_is_judged_by_all_of_it(tmp_path):
    """Its first thousands of rows have short words, and a note that could be played."""
    draw = random.Random(0)
    words = sorted({"".join(draw.choices("abcdefgh", k=5)) for _ in range(20_000)})
    rows = [*(f"{word[:3]},basic" for word in words[:5000]), *(f"{word},x" for word in words)]
    found, notes = read(tmp_path, "\n".join(rows))
    assert found.split() == words and "line 1 'basic'" in notes


TRAPS = ("false", "march", "april", "total", "guess", "words", "entry", "count", "crane", "slate")
SHAPES = (
    "{day:%B} {day.day} #{number} {word}",
    "{day:%B %d, %Y} - {word}",
    "{day:%a %d %b %Y}→{word}",
    "{number},{day},{word}",
    "{word};{day:%d.%m.%Y}",
    "| {number} | {day} | {word} |",
    '{{"id": {number}, "solution": "{word}", "print_date": "{day}"}}',
)


@given(
    words=st.lists(st.sampled_from(TRAPS), min_size=1, max_size=8),
    start=st.dates(date(2021, 6, 19), date(2030, 1, 1)),
    shape=st.sampled_from(SHAPES),
    case=st.sampled_from([str.lower, str.upper]),
)
def test_a_dated_list_gives_its_words_whatever_they_are(
    tmp_path_factory, words, start, shape, case
):
    days = [start + timedelta(n) for n in range(len(words))]
    rows = (
        shape.format(day=day, number=1000 + n, word=case(word))
        for n, (day, word) in enumerate(zip(days, words, strict=True))
    )
    found, _ = read(tmp_path_factory.mktemp("dated"), "⏎".join(rows), refuse="all")
    dated = [f"{word}@{day}" for word, day in zip(words, days, strict=True)]
    assert found.split() == (words if shape == SHAPES[0] else dated)


@given(
    rows=st.lists(
        st.lists(
            st.sampled_from([*TRAPS, "FALSE", "Level", "cat", "7", "2025-01-01", ""]), max_size=4
        ),
        max_size=5,
    ),
    separator=st.sampled_from([",", ";", "→", " "]),
)
def test_no_playable_word_goes_in_silence(tmp_path_factory, rows, separator):
    text = "⏎".join(map(separator.join, rows))
    try:
        found, notes = read(tmp_path_factory.mktemp("any"), text)
    except InputError as error:
        assert "words.txt" in str(error)
    else:
        written = {
            cell.lower() for row in rows for cell in row if cell.isalpha() and len(cell) == 5
        }
        assert notes or {entry[:5] for entry in found.split()} == written


@given(
    st.lists(st.sampled_from([*"[]{}(),:;=\n '\"`#", "crane", "//", "/*", ".split", "1", "null"]))
)
def test_any_code_gives_words_or_a_message_that_names_the_file(tmp_path_factory, parts):
    try:
        found, _ = read(tmp_path_factory.mktemp("code"), "w = [" + "".join(parts))
    except InputError as error:
        assert "words.txt" in str(error)
    else:
        assert set(found.split()) == {"crane"}
