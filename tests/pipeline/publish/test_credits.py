"""The notice and the manifest: licences that are whole, text that stays text, a valid package."""

import html
import json
import re
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

import jsonschema
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from pipeline.commands import build as command
from pipeline.config.job import SOURCES_FILE, custom_job
from pipeline.config.licences import UNKNOWN, links
from pipeline.config.sources import Source, is_licence, load_sources
from pipeline.publish.templating import markdown_text
from solver import InputError
from tests.helpers import MINI, MINI_INPUTS, NO_OVERRIDES, PARAMS, contents, pipeline

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
MARKUP = "<b>x</b> [a](b) *c* _d_ `e` &amp;\n# Heading\n\n    code\n- item\n1. item\n===\na|b\n:-|-"


def manifest_of(folder):
    """A build's manifest, once it has passed the profile that it declares."""
    manifest = json.loads((folder / "datapackage.json").read_bytes())
    profile = manifest["$schema"].removeprefix("https://datapackage.org/")
    jsonschema.validate(manifest, json.loads((files("dplib") / profile).read_bytes()))
    return manifest


@pytest.mark.parametrize(
    ("options", "address"),
    [
        ((), "https://www.apache.org/licenses/LICENSE-2.0"),
        (MINI_INPUTS, ""),
        (("--language", "es"), "https://www.gnu.org/licenses/lgpl-3.0.html"),
        pytest.param(("--language", "fr"), "mozilla.org/MPL/2.0/", marks=pytest.mark.slow),
        pytest.param(("--language", "de"), "gnu.org/licenses/gpl-3.0.html", marks=pytest.mark.slow),
    ],
    ids=["en", "own", "es", "fr", "de"],
)
def test_the_package_is_valid_and_links_every_licence(built, options, address):
    folder = built(*options)
    manifest, notice = manifest_of(folder), (folder / "NOTICE.md").read_text("utf-8")
    assert address in notice and address in json.dumps(manifest)
    for source in manifest["sources"]:
        for url in links(source["licence"]).values():
            assert url in notice and url in [entry["path"] for entry in source["licenses"]]
    for resource in manifest["resources"]:
        if "dialect" in resource:
            assert resource["dialect"]["lineTerminator"] == "\n"
            assert b"\r" not in (folder / resource["path"]).read_bytes()


def test_every_shipped_source_has_its_terms_and_needs_no_escapes():
    for source in load_sources(SOURCES_FILE).values():
        has_text = source.notice or any(is_licence(Path(file.member)) for file in source.files)
        assert links(source.licence) or has_text or source.licence in ("Public domain", UNKNOWN)
        assert source.carrier
        shown = [source.title, source.producer, source.licence, source.date, source.homepage]
        shown += [source.carrier, source.carrier_licence]
        assert all(markdown_text(line) == line for line in (*shown, *source.credit.splitlines()))


@pytest.mark.parametrize(
    ("licence", "names"),
    [
        ("GPL-2.0 or GPL-3.0", ["GPL-2.0", "GPL-3.0"]),
        ("GPLv3+, LGPL 2.1 or MPL 1.1", ["GPL-3.0", "LGPL-2.1", "MPL-1.1"]),
        ("Apache License, Version 2.0", ["Apache-2.0"]),
        ("CC BY-SA 3.0 and cc-by-4.0", ["CC-BY-SA-3.0", "CC-BY-4.0"]),
        ("Simple terms; no limits", []),
    ],
)
def test_a_licence_is_known_however_it_is_written(licence, names):
    assert [*links(licence)] == names


def test_the_everyday_dictionary_carries_scowls_notices(english):
    notice, card = ((english / name).read_text("utf-8") for name in ("NOTICE.md", "card.html"))
    assert "Copyright 2000-2018 by Kevin Atkinson" in notice and "Permission to use" in notice
    assert "Princeton University" in notice and "Geoff Kuenning" in notice
    assert not re.search(r"\bMPL\b|Mozilla", notice + card)


def test_a_carriers_licence_is_not_taken_for_the_makers_terms(built, tmp_path):
    lists = built("--length", 4)
    sources = {source["id"]: source for source in manifest_of(lists)["sources"]}
    assert {sources[name]["licence"] for name in ("scrabble", "guesses", "answers")} == {UNKNOWN}
    assert "Merriam-Webster" in sources["scrabble"]["producer"]
    assert sources["scrabble"]["carrier_licence"] == "Apache-2.0"
    pipeline("export", "--lists", lists, "--out", tmp_path, "--format", "json")
    pipeline("export", "--lists", lists, "--out", tmp_path)
    head = " ".join((tmp_path / "NOTICE.md").read_text("utf-8").partition("\n## ")[0].split())
    assert all(f"`{name}` holds" in head for name in contents(tmp_path) if name[0].islower())
    assert "(OTCWL2) (terms: Not known)" in head and "Apache" not in head and "CC BY-SA" in head


def test_a_missing_notice_is_named(tmp_path):
    (tmp_path / "sources.toml").write_bytes(SOURCES_FILE.read_bytes())
    with pytest.raises(InputError, match=r"\[everyday\]: notice is .*no such file"):
        load_sources(tmp_path / "sources.toml")


@given(st.lists(st.sampled_from([*"\\`*_[]()<>!#&;~|-+=:.1a \n", "&lt;", "<b>"])).map("".join))
@example(MARKUP)
def test_any_text_is_shown_as_written(text):
    if line := " ".join(text.split()):
        shown = html.escape(line, quote=False)
        assert MARKDOWN.render(markdown_text(text)) == f"<p>{shown}</p>\n"
        assert MARKDOWN.render(f"# {markdown_text(text)}") == f"<h1>{shown}</h1>\n"


def test_a_profile_and_a_source_add_no_markup(tmp_path):
    def tags(text):
        about = ("title", "producer", "licence", "date", "homepage", "credit")
        about += ("carrier", "carrier_licence")
        path = str(MINI / "dictionary.txt")
        source = Source(id="mine", format="words", path=path, **dict.fromkeys(about, text))
        job = custom_job(tmp_path, "en", None, PARAMS, NO_OVERRIDES, corpus=MINI / "corpus.csv")
        language = replace(job.language, name=text, sources={"dictionary": ["mine"]}, lengths={})
        command.build(
            replace(job, language=language, known_sources={"mine": source}), evaluate=False
        )
        manifest_of(tmp_path)
        pages = MARKDOWN.render((tmp_path / "NOTICE.md").read_text("utf-8"))
        return re.findall(r"<(?!p>)\w+", pages + (tmp_path / "card.html").read_text("utf-8"))

    assert tags(MARKUP) == tags("../plain")
    assert set(tags("")) <= set(tags("../plain"))
