"""What a scheduled run meets, on loopback: a clock, the publisher, and a stand-in for GitHub."""

import json
import re
import shutil
import sys
import tarfile
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import yaml

from tests.helpers import ROOT, run

# `wordsieve`, at the time that NOW gives.
AT_A_TIME = """
import datetime, os
from pipeline import cli
from pipeline.history import publisher
from pipeline.upkeep import refresh

class Clock(datetime.datetime):
    @classmethod
    def now(cls, zone):
        return cls.fromisoformat(os.environ["NOW"]).astimezone(zone)

refresh.datetime, publisher.PAUSE, publisher.ADDRESS = Clock, 0, os.environ["PUBLISHER"]
cli.main()
"""
# A release exists once its workflow was started. Nothing need be waited for.
GH = """gh() {{
  if [ "$2" = view ]; then test -e "{releases}/$3"; else echo "gh $*"; touch "{releases}/$5"; fi
}}
sleep() {{ :; }}
"""


@contextmanager
def publishing(answers):
    """Gives its address. `answers` has a word or an HTTP status for each date, and may change."""

    class Publisher(BaseHTTPRequestHandler):
        def do_GET(self):
            reply = answers.get(day := self.path[1:], 404)
            self.send_response(reply if isinstance(reply, int) else 200)
            self.end_headers()
            self.wfile.write(json.dumps({"solution": reply, "print_date": day}).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Publisher) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{{date}}"
        finally:
            server.shutdown()


class GitHub:
    """Runs upkeep.yml's own steps. Only its actions, `gh` and the installing are stood in for."""

    FLOW = yaml.safe_load((ROOT / ".github" / "workflows" / "upkeep.yml").read_bytes())

    def __init__(self, checkout, folder):
        self.checkout, self.folder, self.cached = checkout, folder, None
        self.remote, self.site = folder / "remote.git", folder / "host" / "me" / "words"
        self.site.mkdir(parents=True)
        self.deployed = set()  # the commits that Pages takes no further deployment of
        run("git", "clone", "--bare", checkout, self.remote)

    def git(self, *arguments):
        return run("git", *arguments, cwd=self.remote).stdout.strip()

    def run(self, now, site, publisher, after=None):
        """The job that failed, if any, and the log. `after` has an action for the end of a job."""
        self.values, self.log = {"vars.WORDSIEVE_SITE": site}, ""
        self.env = {"NOW": now, "GIT_COMMITTER_DATE": now, "PUBLISHER": publisher, "SITE": site}
        self.env["no_proxy"] = "127.0.0.1"
        self.work, self.sha = self.folder / "run", self.git("rev-parse", "main")
        shutil.rmtree(self.work, ignore_errors=True)
        for name, job in self.FLOW["jobs"].items():
            if name == "engine":  # which runs other tests of this suite
                continue
            (here := self.work / name).mkdir(parents=True)
            for step in filter(self._holds, job["steps"]):
                if "uses" in step:
                    action = re.search(r"/([\w-]+)@", step["uses"])[1].replace("-", "_")
                    getattr(self, f"_{action}")(here, **self._filled(step.get("with", {})))
                elif not self._shell(here, step, job):
                    return name, self.log
            outputs = self._filled(job.get("outputs", {}))
            self.values |= {f"needs.{name}.outputs.{key}": outputs[key] for key in outputs}
            (after or {}).get(name, lambda _: None)(self.work)
        return None, self.log

    def _filled(self, settings):
        def value(found):
            return self.values.get(found[1], "")

        return {k: re.sub(r"\$\{\{ (\S+) }}", value, str(v)) for k, v in settings.items()}

    def _holds(self, part):
        name, _, other = part.get("if", "").partition(" != ")
        return not name or self.values.get(name, "") != other.strip("'")

    def _shell(self, here, step, job):
        (outputs := self.work / "outputs").write_text("")
        env = self.env | self._filled(job.get("env", {}) | step.get("env", {}))
        env |= {"GITHUB_OUTPUT": str(outputs), "GITHUB_REF": "refs/heads/main"}
        script = GH.format(releases=self.folder) + step["run"]
        done = run("bash", "-eo", "pipefail", "-c", script, cwd=here, env=env, status=None)
        self.log += done.stdout + done.stderr
        for key, value in (line.split("=") for line in outputs.read_text().splitlines()):
            self.values[f"steps.{step['id']}.outputs.{key}"] = value
        return not done.returncode

    def _checkout(self, here, ref="main", **_):
        run("git", "clone", self.remote, here)
        run("git", "checkout", ref, cwd=here)

    def _setup_python(self, here, **_):
        shutil.copytree(self.checkout / "raw/downloads", here / "raw/downloads", symlinks=True)
        (programs := here / ".venv" / "bin").mkdir(parents=True)
        (programs / "clock.py").write_text(AT_A_TIME)
        starts = {"python": "", "dvc": "-m dvc", "wordsieve": f'-c "$(cat {programs}/clock.py)"'}
        for name, start in starts.items():
            (programs / name).write_text(f'#!/bin/sh\nexec {sys.executable} {start} "$@"\n')
            (programs / name).chmod(0o755)
        (here / ".venv" / ".installed").touch()

    def _cache(self, here, path, key, **_):
        kept = self.folder / "cache" / re.sub(r"\W", "", key)
        self.values["steps.kept.outputs.cache-hit"] = str(kept.exists()).lower()
        if self.cached:  # the newest, which has this key or else its start
            shutil.copytree(self.cached, here / path)
        self.cached = kept

    def _upload_artifact(self, here, name, path, **_):
        copy = shutil.copytree if (here / path).is_dir() else shutil.copy
        copy(here / path, self.work / f"{name}.artifact")
        if name == "github-pages" and not self.cached.exists():
            shutil.copytree(here / "releases" / "catalogue", self.cached)

    def _download_artifact(self, here, name, path):
        shutil.copytree(self.work / f"{name}.artifact", here / path)

    def _deploy_pages(self, _):
        if self.sha in self.deployed:
            return
        self.deployed.add(self.sha)
        shutil.rmtree(self.site)
        with tarfile.open(self.work / "github-pages.artifact") as packed:
            packed.extractall(self.site, filter="data")
