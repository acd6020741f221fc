"""What `make test` runs: the static checks, the export drift check, and every notebook."""

import json
import multiprocessing
import os
import re
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory
from time import perf_counter

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = "aaamlp_metrics"
STATIC_CHECKS = [
    "ruff check",
    "ruff format --check",
    # An import that the code needs but only a test cell has, or the other way round.
    f"ruff check --isolated --select F821,F401 {PACKAGE}",
    "mypy",
]
# nbdev_test passes over anything marked with one of these, and still reports success.
SKIPPING = re.compile(r"^\s*#\s*\|\s*(eval:\s*false|notest)|^(- )?skip_exec:", re.M | re.I)
# Each notebook gets a process, since module state would leak from one to the next. The processes
# are forked from one that has already imported these.
PROCESSES = multiprocessing.get_context("forkserver")
PRELOADED = (
    "nbdev.test pytest hypothesis.strategies pandas scipy.stats matplotlib.pyplot "
    "sklearn.ensemble sklearn.linear_model sklearn.compose"
)
TIMEOUT = 900


def run(command: list[str], folder: Path = ROOT) -> str:
    """Run a command. Return nothing if it succeeds, and else what went wrong."""
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    return f"exit status {done.returncode}\n{done.stdout}{done.stderr}" if done.returncode else ""


def sources(root: Path) -> dict[Path, bytes]:
    files = [*(root / PACKAGE).rglob("*.py"), *notebooks(root)]
    return {file.relative_to(root): file.read_bytes() for file in files}


def notebooks(root: Path) -> list[Path]:
    found = (root / "nbs").rglob("*.ipynb")
    return sorted(path for path in found if ".ipynb_checkpoints" not in path.parts)


def drift() -> str:
    """Clean and export a copy from scratch, and name the files that come out differently."""
    with TemporaryDirectory() as folder:
        copy = Path(folder)
        shutil.copytree(ROOT / "nbs", copy / "nbs")
        (copy / PACKAGE).mkdir()
        for kept in ("settings.ini", f"{PACKAGE}/__init__.py", f"{PACKAGE}/__init__.pyi"):
            shutil.copy(ROOT / kept, copy / kept)
        if problem := run(["nbdev_clean"], copy) or run(["nbdev_export"], copy):
            return problem
        ours, fresh = sources(ROOT), sources(copy)
    stale = sorted(str(file) for file in ours | fresh if ours.get(file) != fresh.get(file))
    cure = "Run `make export`, and delete any module whose notebook is gone."
    return "\n".join(["These differ from a fresh export:", *stale, cure]) if stale else ""


def run_nbdev_test(path: Path, log: str) -> None:
    """The body of a notebook's process."""
    from nbdev.test import nbdev_test

    os.setsid()
    with open(log, "w") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    status = 1
    with suppress(SystemExit):
        nbdev_test.__wrapped__(path=str(path), n_workers=0, do_print=True)
        status = 0
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(status)  # an orderly exit would wait for joblib's idle workers


def test_notebook(path: Path) -> str:
    cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
    if any(SKIPPING.search("".join(cell["source"])) for cell in cells):
        return "has a cell that nbdev_test would skip"
    if not any(cell["cell_type"] == "code" for cell in cells):
        return "has no code; a page of prose belongs in a .qmd file"
    with NamedTemporaryFile("r", errors="replace") as log:
        process = PROCESSES.Process(target=run_nbdev_test, args=(path, log.name))
        process.start()
        process.join(TIMEOUT)
        status, output = process.exitcode, log.read()
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
    if status is None:
        return f"timed out\n{output}"
    return "" if status == 0 and "- Completed" in output else f"exit status {status}\n{output}"


def passes(name: object, test: Callable[[], str]) -> bool:
    start = perf_counter()
    problem = test()
    took = f"{perf_counter() - start:4.0f} s"
    print(f"FAILED {took}  {name}: {problem}" if problem else f"ok     {took}  {name}", flush=True)
    return not problem


def main() -> int:
    # Notebooks run side by side, and threads that spin while waiting would starve each other.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MPLBACKEND="agg")
    PROCESSES.set_forkserver_preload(PRELOADED.split())
    checks = {command: partial(run, command.split()) for command in STATIC_CHECKS}
    checks["export drift"] = drift
    tests = {path.relative_to(ROOT): partial(test_notebook, path) for path in notebooks(ROOT)}
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        results = list(pool.map(passes, [*checks, *tests], [*checks.values(), *tests.values()]))
    # Only notebooks count as passed, but a failed check must not end in "0 failed".
    passed, failed = sum(results[len(checks) :]), results.count(False)
    print(f"{passed} passed, {failed} failed")
    return int(failed > 0 or passed == 0)


if __name__ == "__main__":
    sys.exit(main())
