"""Read the built site in Chromium: its pages, links, themes and search."""

import re
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from playwright.sync_api import expect

import aaamlp_metrics as am

ROOT = Path(__file__).resolve().parent.parent
SITE = ROOT / "_docs"
PAGES = sorted(path.relative_to(SITE).as_posix() for path in SITE.rglob("*.html"))
# Each match of a pattern, in the text under a selector, that is drawn on more than one line.
SPLIT = """(selector, pattern) => [...document.querySelectorAll(selector)].flatMap(element => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), split = [];
    while (walker.nextNode()) for (const found of walker.currentNode.data.matchAll(pattern)) {
        const range = new Range();
        range.setStart(walker.currentNode, found.index);
        range.setEnd(walker.currentNode, found.index + found[0].length);
        const boxes = [...range.getClientRects()];
        if (boxes.some(box => box.top >= boxes[0].bottom - 2)) split.push(found[0]);
    }
    return split;
})"""
WRAPPED_TABLES = rf"({SPLIT})('main .cell-output pre', /^.*\S  +\S.*$/gm)"
BROKEN_NAMES = rf"({SPLIT})('main, .page-navigation', /\b\w{{4,30}}\b/g)"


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
            assert (SITE / target).is_file(), link
            if parts.fragment:
                ids = own_ids if target == name else anchors(target)
                assert unquote(parts.fragment) in ids, link

    assert page.locator("img:not([alt]), img[alt='']").count() == 0
    assert page.evaluate("[...document.images].every(image => image.naturalWidth > 0)")
    assert page.locator(".cell-output-error, .cell-output-stderr").count() == 0
    text = page.locator("main").text_content()
    assert not re.search(r"Traceback \(most|site-packages|/(home|root|tmp|work|Users)/", text)
    assert "Test size on" not in text, "a benchmark was stored at its test size"

    page.set_viewport_size({"width": 360, "height": 700})
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    page.wait_for_function("document.documentElement.scrollWidth <= 360", timeout=3000)
    too_wide = "all => all.filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.textContent)"
    assert not page.eval_on_selector_all('math[display="block"]', too_wide)

    assert not page.evaluate(WRAPPED_TABLES), "a printed table wraps"
    assert not page.evaluate(BROKEN_NAMES), "a name breaks in mid-word"
    assert not page.locator("details.code-fold > summary", has_text=re.compile(r"^\s*_")).count()

    page.evaluate("document.querySelectorAll('pre, code, math, script').forEach(e => e.remove())")
    prose = page.locator("main").text_content()
    assert not re.findall(r"\$[^$]+\$|\\[a-zA-Z(\[]+|:::|#\|", prose), "raw TeX or markup"


def test_api_index_links_every_public_name(page):
    page.goto("reference/api.html")
    for name in am.__all__:
        assert page.locator(f'main table a[href$="#{name}"]').count() == 1, name
        expect(page.locator(f'[id="{name}"]')).to_contain_text(f"{name}(")


def test_the_checks_of_wrapping_can_fail(page):
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto("decisions/calibration.html")
    page.add_style_tag(content="main * { white-space: pre-wrap !important; word-break: break-all }")
    assert page.evaluate(WRAPPED_TABLES) and page.evaluate(BROKEN_NAMES)


def test_only_pages_are_published():
    assert not [path for path in SITE.rglob("_*") if path.is_dir()]


def test_source_links_land_on_the_opened_source(page):
    page.goto("reference/api.html")
    unlinked = [n for n in am.__all__ if not page.locator(f'a[href$="#source-{n}"]').count()]
    assert not unlinked, "export these with `#| exports`, so that their source is shown"
    page.locator('a[href$="#source-net_benefit"]').click()
    expect(page.get_by_text("def net_benefit(")).to_be_in_viewport()


@pytest.mark.parametrize("name", ["roc_auc", "precision", "interval", "evaluate", "TargetEncoder"])
def test_search_finds_a_name_near_the_top(page, name):
    page.goto("index.html")
    page.locator("#quarto-search input").fill(name)
    results = page.locator("#quarto-search-results a[href]")
    expect(results.first).to_be_visible()
    links = results.evaluate_all("all => all.map(a => a.pathname + a.hash)")
    assert f"/reference/api.html#{name}" in links[:3]


@pytest.mark.parametrize(
    "query, lesson",
    [
        ("roc auc", "metrics/auc.html"),
        ("imbalanced", "guides/imbalanced.html"),
        ("fraud", "guides/imbalanced.html"),
        ("html report", "report/evaluate.html"),
        ("groups", "crossfit/splitting.html"),
    ],
)
def test_search_finds_the_lesson_first(page, query, lesson):
    page.goto("index.html")
    page.locator("#quarto-search input").fill(query)
    results = page.locator("#quarto-search-results a[href]")
    expect(results.first).to_have_attribute("href", re.compile(lesson))
    links = results.evaluate_all("all => all.map(a => a.pathname)")
    assert not [link for link in links if re.search("/(core|support)/", link)]


@pytest.mark.parametrize("width, box", [(1280, "input"), (360, "button")])
def test_search_stays_in_sight(page, width, box):
    page.set_viewport_size({"width": width, "height": 700})
    page.goto("reference/api.html")
    page.mouse.wheel(0, 4000)
    page.wait_for_function("scrollY > 3000")
    page.wait_for_timeout(500)  # a bar that is not pinned slides away
    expect(page.locator(f"#quarto-search {box}").first).to_be_in_viewport()


def test_dark_theme_follows_the_system_and_the_switch(page):
    page.emulate_media(color_scheme="dark")
    page.goto("metrics/rates.html")
    expect(page.locator("body")).to_have_css("background-color", "rgb(22, 25, 29)")
    expect(page.locator(".nav-page-next a")).to_have_css("color", "rgb(111, 189, 240)")
    page.locator(".quarto-color-scheme-toggle").click()
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
