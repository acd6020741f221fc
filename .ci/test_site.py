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
    page.locator(".quarto-color-scheme-toggle").click()
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
