"""Stage: download the sources' files, unless the cache already has their exact bytes."""

import hashlib
import re
import subprocess
import sys
import tarfile
import tempfile
import time
import zipfile
from pathlib import Path

from pipeline.common.console import BuildError, bar, note
from pipeline.common.files import locked, replacing, sha256
from pipeline.config.params import Fetch
from pipeline.config.sources import Source, SourceFile
from pipeline.step import Step

_LONGEST_WAIT = 120


class _UnavailableError(Exception):
    """One location did not give the file. Another still may."""


def run(step: Step) -> None:
    for source in step.sources:
        for file in source.files:
            path = step.download_path(source, file.name)
            if not (path.is_file() and sha256(path) in (file.sha256, file.url_sha256)):
                content = _download(step, source, file, path)
                with locked(path.parent), replacing(path) as scratch:
                    scratch.write_bytes(content)


def _download(step: Step, source: Source, file: SourceFile, path: Path) -> bytes:
    routes = [(source.release, _from_release), (file.url, _from_publisher)]
    if step.params.fetch.prefer == "publisher":
        routes.reverse()
    failures = []
    for location, route in routes:
        if location:
            note(f"fetching {source.id}: {file.name} from {location}")
            try:
                return route(step, source, file)
            except _UnavailableError as error:
                failures.append(f"\n  {location}: {error}")
    raise BuildError(
        f"cannot fetch the source '{source.id}':{''.join(failures)}\n"
        "Check the network, and pip's index or proxy, then run again. If a hash is wrong, check "
        f"[{source.id}] in raw/sources.toml. You may also put the file at {path}"
    )


def _checked(content: bytes, expected: str) -> bytes:
    if (found := hashlib.sha256(content).hexdigest()) != expected:
        raise _UnavailableError(f"wrong hash: its SHA-256 is {found}, not {expected}")
    return content


def _from_release(step: Step, source: Source, file: SourceFile) -> bytes:
    archive = step.archives / source.release_sha256
    with locked(archive.parent):
        if not (archive.is_file() and sha256(archive) == source.release_sha256):
            with replacing(archive) as scratch:
                scratch.write_bytes(_pip_download(source, step.params.fetch))
    try:
        if zipfile.is_zipfile(archive):
            return _checked(zipfile.Path(archive, file.member).read_bytes(), file.sha256)
        with tarfile.open(archive) as tar:
            member = tar.extractfile(file.member)
            return _checked(member.read() if member else b"", file.sha256)
    except (KeyError, FileNotFoundError):
        raise _UnavailableError(f"it holds no file {file.member}") from None


def _pip_download(source: Source, params: Fetch) -> bytes:
    """The release's archive. pip checks the hash before it opens anything."""
    with tempfile.TemporaryDirectory(prefix="wordsieve-") as scratch:
        pinned, folder = Path(scratch, "pinned.txt"), Path(scratch, "archive")
        pinned.write_text(f"{source.release} --hash=sha256:{source.release_sha256}\n", "utf-8")
        command = [
            *(sys.executable, "-m", "pip", "download", "--no-deps", "--require-hashes"),
            *("--ignore-requires-python", "--no-input", "--disable-pip-version-check"),
            *("--timeout", str(params.timeout), "--retries", str(params.retries)),
            *("--progress-bar", "raw", "-r", str(pinned), "-d", str(folder)),
        ]
        log = ""
        with (
            subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as pip,
            bar(source.release, None) as shown,
        ):
            for line in pip.stdout or ():
                if reached := re.match(rb"Progress (\d+) of (\d+)", line):
                    shown.total = int(reached[2]) or None
                    shown.update(int(reached[1]) - shown.n)
                else:
                    log += line.decode(errors="replace")
        if "DO NOT MATCH THE HASHES" in log:
            raise _UnavailableError(f"wrong hash: its SHA-256 is not {source.release_sha256}")
        if pip.returncode:
            last = log.strip().rpartition("\n")[2].removeprefix("ERROR: ")
            raise _UnavailableError(f"pip could not download it ({last})")
        return _checked(next(folder.iterdir()).read_bytes(), source.release_sha256)


def _from_publisher(step: Step, source: Source, file: SourceFile) -> bytes:
    """Retries are counted here, not in urllib3, which does not retry a body that breaks off."""
    import requests  # slow to import, and most builds download nothing

    problem, wait = "", 0.0
    for attempt in range(step.params.fetch.retries + 1):
        time.sleep(min(wait, _LONGEST_WAIT))
        wait = step.params.fetch.backoff * 2**attempt
        try:
            with requests.get(file.url, stream=True, timeout=step.params.fetch.timeout) as reply:
                problem = f"the server answered HTTP {reply.status_code}"
                if reply.status_code == 429 or reply.status_code >= 500:
                    asked = reply.headers.get("Retry-After", "")
                    wait = max(wait, int(asked) if asked.isdecimal() else 0)
                    continue
                if not reply.ok:
                    break
                content, size = bytearray(), reply.headers.get("Content-Length", "")
                with bar(file.name, int(size) if size.isdecimal() else None) as shown:
                    for block in reply.iter_content(2**16):
                        content += block
                        shown.update(len(block))
                return _checked(bytes(content), file.url_sha256 or file.sha256)
        except requests.exceptions.ChunkedEncodingError:
            problem = "the download was cut off"
        except requests.Timeout:
            problem = "it timed out; fetch.timeout in params.yaml sets how long to wait"
        except requests.RequestException:
            problem = "the server cannot be reached"
    raise _UnavailableError(problem)
