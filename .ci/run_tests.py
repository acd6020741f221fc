"""What `make test` runs: the static checks, the export drift check, and every notebook."""

import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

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


def run(command: list[str], folder: Path = ROOT) -> str:
    """Run a command. Return nothing if it succeeds, and else what went wrong."""
    # Notebooks run side by side, and threads that spin while waiting would starve each other.
    environment = os.environ | {"OMP_NUM_THREADS": "1", "MPLBACKEND": "agg"}
    try:
        done = subprocess.run(
            command, cwd=folder, env=environment, capture_output=True, text=True, timeout=1800
        )
    except subprocess.TimeoutExpired:
        return "timed out"
    output = done.stdout + done.stderr
    if command[0] == "nbdev_test" and "- Completed" not in done.stdout:
        return f"did not run\n{output}"
    return f"exit status {done.returncode}\n{output}" if done.returncode else ""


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


def test_notebook(path: Path) -> str:
    cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
    if any(SKIPPING.search("".join(cell["source"])) for cell in cells):
        return "has a cell that nbdev_test would skip"
    if not any(cell["cell_type"] == "code" for cell in cells):
        return "has no code; a page of prose belongs in a .qmd file"
    # A process for each, since module state would leak from one notebook to the next.
    return run(["nbdev_test", "--path", str(path), "--n_workers", "0", "--do_print"])


def show(name: object, problem: str) -> bool:
    print(f"FAILED  {name}: {problem}" if problem else f"ok      {name}", flush=True)
    return not problem


def main() -> int:
    checks = [show(command, run(command.split())) for command in STATIC_CHECKS]
    checks.append(show("export drift", drift()))
    paths = notebooks(ROOT)
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        results = zip(paths, pool.map(test_notebook, paths), strict=True)
        ran = [show(path.relative_to(ROOT), problem) for path, problem in results]
    # Only notebooks count as passed, but a failed check must not end in "0 failed".
    passed, failed = sum(ran), (ran + checks).count(False)
    print(f"{passed} passed, {failed} failed")
    return int(failed > 0 or passed == 0)


if __name__ == "__main__":
    sys.exit(main())
