"""What the two commands write. test_site.py and test_wordpress.py play on it."""

import gzip
import json
import re
import zipfile

import pytest

from pipeline.ship.site import RECEIPT
from solver.format.hashes import sums_of, sums_text
from tests.helpers import FORMAT_1, copy_of, pipeline, replace_in


def tree(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def members(archive):
    with zipfile.ZipFile(archive) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist()}


def write(command, out, lists=FORMAT_1, *more, **how):
    return pipeline(command, "--lists", lists, "--out", out, *more, **how)


@pytest.mark.slow
def test_both_are_small_the_same_each_time_and_carry_the_notice(english, site, tmp_path):
    elsewhere = copy_of(english, tmp_path / "lists")
    write("site", tmp_path / "site", elsewhere, env={"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"})
    assert tree(tmp_path / "site") == tree(site)
    assert sum(len(gzip.compress(content)) for content in tree(site).values()) < 330_000
    write("plugin", first := tmp_path / "a.zip", english)
    write("plugin", second := tmp_path / "b.zip", elsewhere, env={"PYTHONHASHSEED": "7"})
    assert first.read_bytes() == second.read_bytes() and first.stat().st_size < 1_100_000
    notice = (english / "NOTICE.md").read_bytes()
    assert tree(site)["NOTICE.md"] == members(first)["wordsieve/NOTICE.md"] == notice


def test_a_site_replaces_its_own_files_and_no_others(mini, tmp_path):
    (tmp_path / "about.html").write_text("mine")
    write("site", tmp_path)
    first = tree(tmp_path)
    write("site", tmp_path, mini)
    same = {name for name, content in tree(tmp_path).items() if first.get(name) == content}
    assert same == {"about.html", "offline.js", "wordsieve-boot.js"}
    assert len(tree(tmp_path)) == len(first)
    assert len([path for path in tmp_path.iterdir() if path.is_dir()]) == 1
    (tmp_path / "index.html").write_text("edited")
    edited = tree(tmp_path)
    assert "index.html" in write("site", tmp_path, status=2).stderr and tree(tmp_path) == edited
    write("site", tmp_path, FORMAT_1, "--force")
    assert tree(tmp_path) == first


def test_an_earlier_sites_files_go_unless_they_were_edited(tmp_path):
    old = {"static/main.js": b"1", "static/page.css": b"2", "lists.json": b"3", "../out.txt": b"4"}
    (out := tmp_path / "site").joinpath("static").mkdir(parents=True)
    for name, content in (old | {"static/page.css": b"edited"}).items():
        (out / name).write_bytes(content)
    (out / RECEIPT).write_text(sums_text(sums_of(old)))
    write("site", out)
    assert [name for name in old if (out / name).exists()] == ["static/page.css", "../out.txt"]


@pytest.mark.parametrize(("command", "name"), [("site", "out"), ("plugin", "out.zip")])
def test_a_history_address_is_checked_and_stays_text(english, mini, tmp_path, command, name):
    out = tmp_path / name
    for address in ("", "javascript:1", "https://me:pw@example.org/d.csv", "//a@b/c", "a b"):
        said = write(command, out, english, "--history-url", address, status=2).stderr
        assert "--history-url must be" in said and not out.exists()
    assert "no daily game" in write(command, out, mini, "--history-url", "/d.csv", status=2).stderr
    write(command, out, english, "--history-url", 'static/d.csv?a="><hr>')
    page = tree(out)["index.html"] if out.is_dir() else members(out)["wordsieve/index.html"]
    assert b'content="static/d.csv?a=&quot;&gt;&lt;hr&gt;"' in page


@pytest.mark.parametrize(
    "address",
    ["example.org/daily.csv", "//example.org/d", "localhost:8000/d", "10.0.0.1/d", "example.org"],
)
def test_a_host_with_no_scheme_is_refused_with_the_fix(english, tmp_path, address):
    said = write("site", tmp_path, english, "--history-url", address, status=2).stderr
    assert f"--history-url https://{address.removeprefix('//')}," in said and not tree(tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("address", ["daily.csv", "./a.org/d.csv", "../d.csv", "v1.2/d.csv"])
def test_a_relative_history_address_is_taken(english, tmp_path, address):
    write("site", tmp_path, english, "--history-url", address)
    assert f'content="{address}"' in (tmp_path / "index.html").read_text("utf-8")


@pytest.mark.slow
@pytest.mark.parametrize("command", ["site", "plugin", "catalogue"])
def test_the_history_address_stays_until_it_is_dropped(english, tmp_path, command):
    out = tmp_path / ("out.zip" if command == "plugin" else "out")
    lists = ("--edition", "en-5") if command == "catalogue" else ("--lists", english)
    address = "https://example.org/d.csv?a=1&b=2"

    def written(*options):
        said = pipeline(command, "--out", out, *lists, *options).stderr
        return said, tree(out) if out.is_dir() else members(out)

    _, first = written("--history-url", address)
    said, second = written()
    assert second == first and address in said and "--history-url none" in said
    for options in (("--history-url", "none"), ()):
        said, files = written(*options)
        assert address not in said and not any(b"example.org/d.csv" in f for f in files.values())


@pytest.mark.slow
def test_lists_with_no_daily_game_drop_the_history_address_and_say_so(english, tmp_path):
    write("site", tmp_path, english, "--history-url", "/d.csv")
    assert "Dropped the earlier --history-url /d.csv" in write("site", tmp_path).stderr


def test_a_site_does_not_go_into_its_lists(tmp_path):
    lists = copy_of(FORMAT_1, tmp_path / "lists")
    assert "folder of its own" in write("site", lists, lists, "--force", status=2).stderr


def test_a_plugin_replaces_only_a_plugin_as_it_was_written(mini, tmp_path):
    out = tmp_path / "wordsieve.zip"
    write("plugin", out)
    first = members(out)
    write("plugin", out, mini)
    # No cache may mix the page of one edition with the lists of another.
    assert not [name for name in first.keys() & members(out) if name.count("/") > 1]
    with zipfile.ZipFile(out, "a") as zipped:
        zipped.writestr("wordsieve/mine.php", "<?php")
    for content in (out.read_bytes(), out.read_bytes()[200:], b"a letter"):
        out.write_bytes(content)
        assert "--force" in write("plugin", out, status=2).stderr and out.read_bytes() == content
    write("plugin", out, FORMAT_1, "--force")
    assert members(out) == first


@pytest.mark.parametrize("name", ["plugin", "folder.zip"])
def test_a_plugin_is_a_zip_file(tmp_path, name):
    (tmp_path / "folder.zip").mkdir()
    assert "ends in .zip" in write("plugin", tmp_path / name, status=2).stderr


@pytest.mark.parametrize(("version", "shown"), [("2.3.4", "2.3.4"), ("*/ die();", "0.0.0")])
def test_the_plugin_has_the_lists_version_if_that_is_a_number(mini, tmp_path, version, shown):
    manifest = copy_of(mini, tmp_path / "lists") / "datapackage.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_bytes()) | {"version": version}))
    write("plugin", tmp_path / "p.zip", manifest.parent)
    files = members(tmp_path / "p.zip")
    php, readme = (files[f"wordsieve/{name}"].decode() for name in ("wordsieve.php", "readme.txt"))
    assert f"Version:           {shown}\n" in php and f"Stable tag: {shown}\n" in readme
    assert re.findall("License: +(.+)", php) == re.findall("License: +(.+)", readme) != ["MIT"]


@pytest.mark.parametrize(("command", "name"), [("site", "out"), ("plugin", "out.zip")])
def test_both_take_a_releases_zip_and_refuse_edited_lists(mini, tmp_path, command, name):
    lists = copy_of(mini, tmp_path / "lists")
    pipeline("release", "--lists", lists, "--to", tmp_path / "releases")
    write(command, tmp_path / "first" / name, *(tmp_path / "releases").glob("*.zip"))
    replace_in(lists / "words.csv", "word,score\n", "word,score\nqqqqq,99\n")
    assert "words.csv" in write(command, tmp_path / name, lists, status=None).stderr
    assert not (tmp_path / name).exists()
