"""dvc.yaml, written from the graph. A stage's code is found by following its imports.

Its SQL is found there too, so always name a script by a plain string, such as "recipe/scores".
"""

import ast
import json
import os
import re
from functools import cache
from pathlib import Path

from pipeline.common.files import LOCK, PACKAGE, ROOT, TEMPLATES, sql_file, write_text
from pipeline.config.job import Job
from pipeline.graph import ARTIFACTS, METRICS, STAGES, Stage, paths
from pipeline.publish.templating import render

DVC_FILE = ROOT / "dvc.yaml"
# DVC rewrites all of dvc.lock after each stage, so every dependency costs time. These files are
# left out because they cannot change an output: they word messages, read the command line, serve
# only the browser or, like graph.py, already show in dvc.yaml.
_NOT_DEPENDENCIES = {
    PACKAGE.parent / name
    for name in (
        *("solver/base/errors.py", "pipeline/common/console.py"),
        *("solver/userfiles/choice.py", "pipeline/graph.py", "solver/page/portable.py"),
    )
}
# A stage needs every module in such a folder or none. .dvcignore hides the folder's other files.
WHOLE_FOLDERS = ("pipeline/config", "solver/analysis", "solver/core", "solver/strategies")


def is_current(job: Job) -> bool:
    return DVC_FILE.is_file() and DVC_FILE.read_text(encoding="utf-8") == dvc_yaml(job)


def write(job: Job) -> None:
    write_text(DVC_FILE, dvc_yaml(job))


def dvc_yaml(job: Job) -> str:
    stages = [_entry(job, stage) for stage in STAGES]
    return render(TEMPLATES / "dvc.yaml.jinja", stages=stages, artifacts=ARTIFACTS)


def _entry(job: Job, stage: Stage) -> dict[str, object]:
    """A stage's entry. It names single files where it can, so a stray one makes nothing stale."""
    shared = code_behind(PACKAGE / "step.py")
    own = code_of(stage) - shared
    deps = {"Inputs": [*paths(job, stage.inputs), job.language.path]}
    if not stage.pinned:
        deps["Its own code"] = sorted(own)
        deps["The code and libraries under every stage"] = [*sorted(shared), LOCK]
    outputs: dict[str, dict[str, bool]] = {"outs": {}, "metrics": {}}
    for path in paths(job, stage.outputs):
        kind = "metrics" if path.name in METRICS else "outs"
        outputs[kind][_name(path)] = not path.is_relative_to(job.work)
    return {
        "name": stage.name,
        "summary": stage.summary,
        "deps": {heading: dict.fromkeys(map(_name, files)) for heading, files in deps.items()},
        "params": ["length", *stage.params],
        "outputs": outputs,
    }


def _name(path: Path) -> str:
    """A path as dvc.yaml gives it: relative, cut to any of WHOLE_FOLDERS, and quoted if need be."""
    name = Path(os.path.relpath(path, ROOT)).as_posix()
    name = next((folder for folder in WHOLE_FOLDERS if name.startswith(f"{folder}/")), name)
    return name if re.fullmatch(r"[\w./-]+", name) else json.dumps(name)


def code_of(stage: Stage) -> set[Path]:
    """The modules and SQL scripts that can change a stage's outputs."""
    modules = (PACKAGE / "step.py", PACKAGE / "stages" / f"{stage.name}.py")
    return set() if stage.pinned else {path for module in modules for path in code_behind(module)}


@cache
def code_behind(module: Path) -> frozenset[Path]:
    """A module's file, with all our modules and SQL scripts that it uses, directly or not."""
    found, waiting = set[Path](), [module]
    while waiting:
        if (path := waiting.pop()) not in found | _NOT_DEPENDENCIES:
            found.add(path)
            waiting += _used_by(path) if path.suffix == ".py" else ()
    return frozenset(found)


@cache
def _used_by(module: Path) -> list[Path]:
    imported: list[Path | None] = []
    for node in ast.walk(ast.parse(module.read_bytes())):
        if isinstance(node, ast.Import):
            imported += (_file(name.name.split(".")) for name in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            parts = node.module.split(".")
            imported += (_file([*parts, name.name]) or _file(parts) for name in node.names)
        elif isinstance(node, ast.Constant) and re.fullmatch(r"\w+/\w+", str(node.value)):
            imported.append(sql_file(str(node.value)))
    return [path for path in imported if path and path.is_file()]


def _file(parts: list[str]) -> Path | None:
    """The file of a module, if it is ours."""
    if parts[0] not in ("pipeline", "solver"):  # once installed, every library is beside them
        return None
    base = PACKAGE.parent.joinpath(*parts)
    return next(filter(Path.is_file, (base.with_suffix(".py"), base / "__init__.py")), None)
