"""Serve the built site on localhost, and use it in Chromium as a reader would."""

import re
import shutil
import threading
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright

import aaamlp_metrics as am
from aaamlp_metrics.core.datasets import scored_flights

ROOT = Path(__file__).resolve().parent.parent
SITE = ROOT / "_docs"
PAGES = sorted(path.relative_to(SITE).as_posix() for path in SITE.rglob("*.html"))
RATES = {"accuracy": am.accuracy, "precision": am.precision, "recall": am.recall, "fpr": am.fpr}


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="session")
def address():
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=SITE))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield f"http://127.0.0.1:{server.server_port}/"
    server.shutdown()


@pytest.fixture(scope="session")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"One of {names} must be on PATH."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser, address):
    """A page that fails its test on any console error or request to another host."""
    page, problems = browser.new_page(base_url=address), []

    def refuse(route):
        problems.append(f"outside request: {route.request.url}")
        route.abort()

    page.route(lambda url: not url.startswith(address), refuse)
    page.on("console", lambda entry: entry.type == "error" and problems.append(entry.text))
    page.on("pageerror", lambda error: problems.append(str(error)))
    yield page
    page.close()
    assert not problems


def page_at(path):
    return unquote(re.sub("/$", "/index.html", path).lstrip("/"))


@cache
def anchors(name):
    return set(re.findall(r' id="([^"]+)"', (SITE / name).read_text(encoding="utf-8")))


def test_every_source_is_a_page_in_the_sidebar(page):
    sources = [*(ROOT / "nbs").rglob("*.ipynb"), *(ROOT / "nbs").rglob("*.qmd")]
    sources = [path for path in sources if not {"checks", ".ipynb_checkpoints"} & set(path.parts)]
    page.goto("index.html")
    links = page.eval_on_selector_all("#quarto-sidebar a[href]", "all => all.map(a => a.pathname)")
    assert set(map(page_at, links)) == set(PAGES)
    assert len(PAGES) == len(sources)


@pytest.mark.parametrize("name", PAGES)
def test_page(page, address, name):
    page.goto(name)
    own_ids = page.eval_on_selector_all("[id]", "all => all.map(e => e.id)")  # scripts add some
    for link in page.eval_on_selector_all("a[href]", "all => all.map(a => a.href)"):
        if link.startswith(address):
            parts = urlsplit(link)
            target = page_at(parts.path)
            assert target in PAGES, link
            ids = own_ids if target == name else anchors(target)
            assert not parts.fragment or unquote(parts.fragment) in ids, link

    assert page.locator("img:not([alt]), img[alt='']").count() == 0
    assert page.evaluate("[...document.images].every(image => image.naturalWidth > 0)")
    assert page.locator(".cell-output-error, .cell-output-stderr").count() == 0
    text = page.locator("main").text_content()
    assert not re.search(r"Traceback \(most|site-packages|/(home|root|tmp|work|Users)/", text)
    assert "Test size on" not in text, "a benchmark was stored at its test size"

    page.set_viewport_size({"width": 375, "height": 700})
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    page.wait_for_function("document.documentElement.scrollWidth <= 375", timeout=3000)

    page.evaluate("document.querySelectorAll('pre, code, math, script').forEach(e => e.remove())")
    prose = page.locator("main").text_content()
    assert not re.findall(r"\$[^$]+\$|\\[a-zA-Z(\[]+|:::|#\|", prose), "raw TeX or markup"


def test_api_index_links_every_public_name(page):
    page.goto("reference/api.html")
    for name in am.__all__:
        assert page.locator(f'main table a[href$="#{name}"]').count() == 1, name
        expect(page.locator(f'[id="{name}"]')).to_contain_text(f"{name}(")


def test_search_finds_roc_auc(page):
    page.goto("index.html")
    page.locator("#quarto-search input").fill("roc_auc")
    expect(
        page.locator('#quarto-search-results a[href*="api.html"][href$="#roc_auc"]').first
    ).to_be_visible()


def shown(page, name):
    return float(page.locator(f'.explorer [data-name="{name}"]').text_content())


def press(page, selector, key, times=1):
    for _ in range(times):
        page.locator(f".explorer {selector}").press(key)


def test_threshold_control(page):
    flights, drawings = scored_flights(), set()
    page.goto("metrics/scores.html")
    for key, times, threshold in [("ArrowRight", 0, 0.3), ("ArrowRight", 12, 0.42), ("Home", 1, 0)]:
        press(page, "input", key, times)
        table = am.confusion_matrix(flights.late, flights.score.round(2) >= threshold)
        for name in ("tp", "fp", "fn", "tn"):
            assert shown(page, name) == getattr(table, name)
        for name, rate in RATES.items():
            assert shown(page, name) == pytest.approx(rate(table), abs=5.1e-4)
        drawings |= {
            page.locator(f".explorer .{part}").inner_html() for part in ("roc", "histograms")
        }
    assert len(drawings) == 6


def test_rarity_control(page):
    flights, dots = scored_flights(), []
    page.goto("metrics/curves.html")
    for key, percent in [("ArrowLeft", 19), ("Home", 1), ("End", 90)]:
        press(page, "input", key)
        late = flights.late.mean()
        weights = np.where(flights.late, percent / late, (100 - percent) / (1 - late))
        table = am.Confusion.of(flights.late, flights.score.round(2) >= 0.3, sample_weight=weights)
        for name, rate in RATES.items():
            assert shown(page, name) == pytest.approx(rate(table), abs=5.1e-4)
        dots.append([float(page.get_attribute(".explorer .roc circle", c)) for c in ("cx", "cy")])
    assert np.allclose(dots, dots[0])


@pytest.mark.filterwarnings("ignore::aaamlp_metrics.LeakageWarning")
def test_scheme_control(page):
    fruit = am.load_fruit()
    page.goto("features/schemes.html")
    for scheme in ("greedy", "leave_one_out", am.Holdout(3), "ordered"):
        for key, smooth in [("Home", 0), ("End", 10)]:
            press(page, '[type="range"]', key)
            encoder, time = am.TargetEncoder(scheme=scheme, smooth=smooth), fruit.index
            values = encoder.fit_transform(
                fruit[["fruit"]], fruit.label, time=time if scheme == "ordered" else None
            )
            for expected in values.fruit:  # the arrow wraps round from the last row to the first
                press(page, '[name="row"]:checked', "ArrowRight")
                assert shown(page, "value") == pytest.approx(expected, abs=5.1e-4)
        press(page, '[name="scheme"]:checked', "ArrowRight")
