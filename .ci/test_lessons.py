"""Copy each built lesson's code, and run it with only what a reader installs."""

import json
import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from bs4 import BeautifulSoup
from finish_site import NOT_PROSE, glossary, page_of
from sklearn import metrics as sk

import aaamlp_metrics as am
from aaamlp_metrics.core.pages import is_lesson

ROOT = Path(__file__).resolve().parent.parent
SITE, READER = ROOT / "_docs", ROOT / ".venv" / "course" / "bin"
SOURCES = [path.relative_to(ROOT / "nbs") for path in sorted(ROOT.glob("nbs/*/*.ipynb"))]
LESSONS = [page_of(path.as_posix()) for path in SOURCES if is_lesson(path)]
WITHOUT_EXERCISE = ("guides/", "cli/", "uncertainty/methods")
CHAPTERS = [name for name in LESSONS if not name.startswith(WITHOUT_EXERCISE)]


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
    call = main.select_one(".how-to-check code").text
    assert call in main.select_one(".lesson-solution pre.python").text


@pytest.mark.parametrize("name", ["index.html", *LESSONS])
def test_terms_are_linked_where_first_used(name):
    main = BeautifulSoup((SITE / name).read_text(encoding="utf-8"), "html.parser").main
    for part in main.select(NOT_PROSE):
        part.replace_with(" … ")
    for stressed in main.select("em, strong"):
        stressed.append("|")  # a term does not run across the edge of a stress
        stressed.insert(0, "|")
    for link in main.select("a"):
        link.replace_with(f"«{link.text}»")
    text = " ".join(main.text.lower().split())
    for term in sorted(glossary(), key=len, reverse=True):
        use = rf"(?<![\w-]){re.escape(term)}s?(?![\w-])"
        if (first := re.search(use, text)) and glossary()[term][1] != name:
            before = text[: first.start()]
            assert before.count("«") > before.count("»"), f"{term}: {before[-60:]}"
        text = re.sub(use, "…", text)  # so that "regression" is not found in "logistic regression"


@pytest.mark.parametrize("decimals", [0, 1, 6], ids=["most tie", "many tie", "none tie"])
def test_recipes_give_the_numbers_that_they_promise(decimals):
    """Each recipe in "Which metric?", against its definition or scikit-learn."""
    rng = np.random.default_rng(0)
    score = (0.05 + 0.9 * rng.random(4_000).round(decimals)).round(8)
    y = 1 * (np.arange(4_000) < 1_000)  # sorted by label, which must not decide a tie
    score = np.where(rng.random(4_000) < 0.3 * y, score.max(), score)
    said = np.where(rng.random(4_000) < 0.8, y, 2)
    flags = score >= np.append(np.unique(score), np.inf)[:, None]
    hits, alarms = flags @ y, flags @ (1 - y)
    cut = np.sort(score)[-100]
    expected_in_top = y[score > cut].sum() + (100 - (score > cut).sum()) * y[score == cut].mean()
    promised = [
        (alarms + 5 * (y.sum() - hits)).min(),
        sk.average_precision_score(y, score),
        sk.precision_score(y, score >= 0.3),
        sk.recall_score(y, score >= 0.3),
        pytest.approx(expected_in_top / 100, abs=0.1),  # ties are drawn by lot
        hits[alarms <= 0.1 * (1 - y).sum()].max() / y.sum(),
        np.mean((score >= 0.2) * (y - (1 - y) * 0.2 / 0.8)),
        sk.roc_auc_score(y, score),
        sk.log_loss(y, score),
        sk.f1_score(y, said, average="macro"),
        np.mean(y == said),
        sk.cohen_kappa_score(y, said, weights="quadratic"),
        sk.root_mean_squared_error(y, said),
        sk.mean_absolute_error(y, said),
        sk.root_mean_squared_log_error(y, said),
    ]
    name, names = "guides/which_metric.html", {"am": am, "np": np}
    helper = next(block for block in read(name)[0] if block.startswith("def top"))
    exec(helper.split("\n\n\n")[0], names)
    assert names["top"](score, 100).sum() == 100
    main = BeautifulSoup((SITE / name).read_text(encoding="utf-8"), "html.parser").main
    recipes = [code.text for code in main.select("dd code") if code.text.startswith("am.")]
    for recipe, value in zip(recipes, promised, strict=True):
        found = eval(recipe, names | {"y": y, "score": score, "said": said})
        assert found == (pytest.approx(value) if np.isscalar(value) else value), recipe
