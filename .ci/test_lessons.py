"""Copy each built lesson's code, and run it with only what a reader installs."""

import json
import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from finish_site import page_of

from aaamlp_metrics.core.pages import is_lesson

ROOT = Path(__file__).resolve().parent.parent
SITE, READER = ROOT / "_docs", ROOT / ".venv" / "course" / "bin"
SOURCES = [path.relative_to(ROOT / "nbs") for path in sorted(ROOT.glob("nbs/*/*.ipynb"))]
LESSONS = [page_of(path.as_posix()) for path in SOURCES if is_lesson(path)]
CHAPTERS = [name for name in LESSONS if not name.startswith(("guides/", "cli/"))]


def read(name):
    """A page's blocks of lesson code, and the text that it shows them printing."""
    main = BeautifulSoup((SITE / name).read_text(encoding="utf-8"), "html.parser").main
    for source in main.select(".package-source"):
        source.extract()
    printed = main.select(".cell:has(pre.python) .cell-output-stdout")
    return [block.text for block in main.select("pre.python")], "".join(
        f"{p.text}\n" for p in printed
    )


def run(code, folder):
    (folder / "lesson.py").write_text(code, encoding="utf-8")
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    environment |= {"PATH": f"{READER}:{os.defpath}", "OMP_NUM_THREADS": "1", "MPLBACKEND": "agg"}
    command = [READER / "python", "lesson.py"]
    return subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, text=True, timeout=600
    )


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    with ThreadPoolExecutor(2) as pool:
        yield {
            name: pool.submit(run, "\n\n".join(read(name)[0]), tmp_path_factory.mktemp("lesson"))
            for name in ["index.html", *LESSONS]
        }


def test_the_reader_has_no_development_tools(tmp_path):
    assert "No module named 'pytest'" in run("import pytest", tmp_path).stderr


@pytest.mark.parametrize("name", ["index.html", *LESSONS])
def test_copied_code_prints_what_the_page_shows(runs, name):
    (blocks, shown), done = read(name), runs[name].result()
    assert blocks and done.returncode == 0, done.stderr
    assert done.stdout.split() == shown.split()
    assert not re.search(r"(from|import) aaamlp_metrics\.|\bam\._", "\n".join(blocks))


@pytest.mark.parametrize("name", LESSONS)
def test_download_holds_the_same_code(name):
    cells = json.loads((SITE / name).with_suffix(".ipynb").read_text(encoding="utf-8"))["cells"]
    code = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    assert [block.split() for block in code] == [block.split() for block in read(name)[0]]


@pytest.mark.parametrize("name", CHAPTERS)
def test_chapter_has_an_exercise_and_a_folded_solution(name):
    main = BeautifulSoup((SITE / name).read_text(encoding="utf-8"), "html.parser").main
    assert main.select(".lesson-exercise pre.python")
    assert main.select(".lesson-solution details pre.python")
