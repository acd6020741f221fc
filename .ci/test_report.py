"""Save reports, and read them in Chromium on a phone, on a desk and on paper."""

import numpy as np
import pandas as pd
import pytest

import aaamlp_metrics as am

LONG = "gradient_boosting_" * 6
JAPANESE = "勾配ブースティング、調整済みの新しいモデル"

# Whatever sticks out of the window or of its cell, and any number that a line break cuts in two.
FAULTS = """() => {
  const faults = [], width = document.documentElement.clientWidth;
  for (const e of document.querySelectorAll("main *")) {
    const box = e.getBoundingClientRect();
    if (box.width && (box.left < -0.5 || box.right > width + 0.5))
      faults.push("outside: " + e.outerHTML);
    if (!e.closest("svg") && e.clientWidth && e.scrollWidth > e.clientWidth + 4)
      faults.push("overflows: " + e.outerHTML);
  }
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    for (const number of walker.currentNode.data.matchAll(/\\d[\\d,]*\\.?\\d+/g)) {
      const range = document.createRange();
      range.setStart(walker.currentNode, number.index);
      range.setEnd(walker.currentNode, number.index + number[0].length);
      if (range.getClientRects().length > 1) faults.push("cut: " + number[0]);
    }
  }
  return faults.map(fault => fault.slice(0, 120));
}"""


def _reports():
    rng = np.random.default_rng(0)
    X = pd.DataFrame(
        {"region": rng.choice(["north", LONG, "東京都"], 1_500), "age": rng.random(1_500)}
    )
    p = rng.beta(1, 4, 1_500)
    y = rng.random(1_500) < p + 0.3 * (X.region == "north")
    noisy = [np.clip(p + rng.normal(0, 0.1, 1_500), 0.01, 0.99) for _ in range(8)]
    proba = rng.dirichlet(np.ones(9), 1_500)
    classes = [JAPANESE, LONG, *"abcdefg"]
    prices = rng.lognormal(13, 0.5, 1_500)
    topics = rng.choice([f"topic {i}" for i in range(40)], 1_500)
    return {
        "one model": lambda: am.evaluate(y, p),
        "everything": lambda: am.evaluate(
            y,
            {LONG: p, JAPANESE: noisy[0]},
            by=X,
            X=X,
            cost_fn=prices,
            cost_fp=90_000,
            max_flagged=0.2,
            title="Review <b>$1</b> & co",
        ),
        "eight models": lambda: am.evaluate(
            y, dict(zip("abcdefgh", noisy, strict=True)), n_resamples=50
        ),
        "nine classes": lambda: am.evaluate(
            rng.choice(classes, 1_500), proba, labels=classes, n_resamples=50
        ),
        "predicted classes": lambda: am.evaluate(
            topics, np.where(p < 0.3, topics, rng.choice([*topics[:9], "<i>none</i>"], 1_500))
        ),
        "centres": lambda: am.evaluate(y, p, groups=topics, by={"centre": topics}),
        "amounts": lambda: am.evaluate(
            prices, {"near": prices * (0.8 + p), "far": prices * (0.5 + 2 * noisy[0])}, by=X.age
        ),
    }


REPORTS = _reports()


@pytest.fixture(scope="module", params=REPORTS)
def saved(request, tmp_path_factory):
    report, path = REPORTS[request.param](), tmp_path_factory.mktemp("report") / "report.html"
    report.to_html(path)
    return report, path


@pytest.fixture
def page(browser, saved):
    """The saved file on a phone. It may ask for nothing else, and may log no error."""
    page, problems = browser.new_page(viewport={"width": 360, "height": 740}, offline=True), []
    address = saved[1].as_uri()
    page.on("request", lambda asked: asked.url == address or problems.append(asked.url))
    page.on("console", lambda entry: entry.type == "error" and problems.append(entry.text))
    page.goto(address)
    yield page
    page.close()
    assert not problems


@pytest.mark.parametrize("width", [360, 640, 1200])
def test_nothing_is_cut(page, width):
    page.set_viewport_size({"width": width, "height": 740})
    assert page.evaluate(FAULTS) == []


def test_the_check_sees_a_cut_number(page):
    page.add_style_tag(content=".verdict p {width: 1em}")
    assert any(fault.startswith("cut") for fault in page.evaluate(FAULTS))


def test_the_verdict_is_on_the_first_screen(page, saved):
    report, first = saved[0], page.locator(".verdict p").first
    assert first.inner_text() == report.verdict.splitlines()[0]
    assert first.bounding_box()["y"] < 250
    assert page.title() == page.inner_text("h1") == (report.title or page.title())


def test_names_are_whole_and_pictures_load(page, saved):
    text = page.inner_text("main")
    assert all(name in text for name in saved[0].scores.model)
    pictures = page.eval_on_selector_all(
        "img", "all => all.map(e => [e.alt, e.naturalWidth, e.width])"
    )
    assert pictures and all(alt and loaded and shown >= 300 for alt, loaded, shown in pictures)


def test_a_jump_link_brings_its_section_into_view(page):
    page.click("nav a:last-child")
    assert 0 <= page.locator("#methods").bounding_box()["y"] + 1 < 740


def test_it_prints(page):
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 672, "height": 1000})  # A4 inside the margins
    assert page.evaluate(FAULTS) == []
    assert 1 <= page.pdf(format="A4").count(b"/Type /Page\n") <= 10


def test_a_notebook_s_colours_are_kept(page, saved):
    page.set_content(f'<main style="color: rgb(1, 2, 3)">{saved[0]._repr_html_()}</main>')
    colours = page.eval_on_selector_all("main *", "all => all.map(e => getComputedStyle(e).color)")
    assert set(colours) == {"rgb(1, 2, 3)"}
