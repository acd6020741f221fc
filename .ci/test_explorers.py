"""Use each explorer as a reader would, and compare its figures with Python's."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect
from scipy import stats

import aaamlp_metrics as am

RATES = {"accuracy": am.accuracy, "precision": am.precision, "recall": am.recall, "fpr": am.fpr}
PHONE = {"width": 360, "height": 700}
# Each explorer's page, and the output that repeats its first slider.
EXPLORERS = {
    "metrics/scores.html": "threshold",
    "metrics/curves.html": "percent",
    "crossfit/schemes.html": "smooth",
    "uncertainty/intervals.html": "rows",
    "validation/leaderboard.html": "models",
}


def shown(page, name):
    return float(page.locator(f'.explorer [data-name="{name}"]').text_content())


def press(page, selector, key, times=1):
    for _ in range(times):
        page.locator(f".explorer {selector}").press(key)


def test_threshold_control(page):
    flights, drawings = am.scored_flights(), set()
    page.goto("metrics/scores.html")
    for key, times, threshold in [("ArrowRight", 0, 0.3), ("ArrowRight", 12, 0.42), ("Home", 1, 0)]:
        press(page, "input", key, times)
        table = am.confusion_matrix(flights.late, flights.score >= threshold)
        for name in ("tp", "fp", "fn", "tn"):
            assert shown(page, name) == getattr(table, name)
        for name, rate in RATES.items():
            assert shown(page, name) == pytest.approx(rate(table), abs=5.1e-4)
        drawings |= {
            page.locator(f".explorer .{part}").inner_html() for part in ("roc", "histograms")
        }
    assert len(drawings) == 6


def test_rarity_control(page):
    flights, dots = am.scored_flights(), []
    page.goto("metrics/curves.html")
    for key, percent in [("ArrowLeft", 19), ("Home", 1), ("End", 90)]:
        press(page, "input", key)
        late = flights.late.mean()
        weights = np.where(flights.late, percent / late, (100 - percent) / (1 - late))
        table = am.Confusion.of(flights.late, flights.score >= 0.3, sample_weight=weights)
        for name, rate in RATES.items():
            assert shown(page, name) == pytest.approx(rate(table), abs=5.1e-4)
        dots.append([float(page.get_attribute(".explorer .roc circle", c)) for c in ("cx", "cy")])
    assert np.allclose(dots, dots[0])


@pytest.mark.filterwarnings("ignore::aaamlp_metrics.LeakageWarning")
def test_scheme_control(page):
    fruit = am.load_fruit()
    page.goto("crossfit/schemes.html")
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


def test_threshold_line_can_be_dragged(page):
    page.goto("metrics/scores.html")
    page.locator(".histograms").scroll_into_view_if_needed()
    handle = page.locator(".histograms circle")
    handle.hover()
    before = handle.bounding_box()
    page.mouse.down()
    page.mouse.move(before["x"] + 60, before["y"] + 40, steps=4)
    page.mouse.up()
    after, threshold = handle.bounding_box(), shown(page, "threshold")
    assert after["x"] + after["width"] / 2 == pytest.approx(before["x"] + 60, abs=3)
    assert float(page.locator(".explorer input").input_value()) == threshold > 0.4
    page.mouse.move(before["x"], before["y"] + 40)
    assert shown(page, "threshold") == threshold


@pytest.mark.parametrize("rows, percent", [(1000, 1), (300, 20)])
def test_coverage_control(page, rows, percent):
    page.goto("uncertainty/intervals.html")
    for slider, value in zip(page.get_by_role("slider").all(), (rows, percent), strict=True):
        slider.fill(str(value))
    n = rows * percent // 100
    found = np.arange(n + 1)
    chances = stats.binom.pmf(found, n, 0.9)
    textbook = np.abs(found / n - 0.9) <= 1.96 * np.sqrt(found * (n - found) / n**3)
    assert shown(page, "coverage") == pytest.approx(100 * chances[textbook].sum(), abs=0.051)
    page.get_by_label("Wilson's").check()
    bounds = (stats.binomtest(k, n).proportion_ci(method="wilson") for k in found)
    wilson = [low <= 0.9 <= high for low, high in bounds]
    assert shown(page, "coverage") == pytest.approx(100 * chances[wilson].sum(), abs=0.051)
    assert page.locator('.explorer path[stroke="#d55e00"]').count() == shown(page, "missed")


@pytest.mark.parametrize("models, rows", [(1, 100), (50, 200), (100, 5000)])
def test_winner_control(page, models, rows):
    page.goto("validation/leaderboard.html")
    for slider, value in zip(page.get_by_role("slider").all(), (models, rows), strict=True):
        slider.fill(str(value))
    scores = np.random.default_rng(0).binomial(rows, 0.8, (20_000, models)) / rows
    assert shown(page, "promised") == pytest.approx(scores.max(axis=1).mean(), abs=0.0015)
    assert page.locator(".explorer circle").count() == models


@pytest.mark.parametrize("name, echo", EXPLORERS.items())
def test_controls_and_figures_agree_after_back(page, name, echo):
    page.goto(name)
    slider = page.get_by_role("slider").first
    slider.press("End")
    page.goto("index.html")
    page.go_back()
    page.wait_for_timeout(200)  # a browser restores controls after the page has loaded
    assert shown(page, echo) == float(slider.input_value())


@pytest.mark.parametrize("name", EXPLORERS)
def test_named_sliders_and_light_ink_in_the_dark(page, name):
    page.emulate_media(color_scheme="dark")
    page.goto(name)
    for slider in page.get_by_role("slider").all():
        assert slider.get_attribute("aria-label")
    for words in page.locator(".explorer svg text").all():
        expect(words).to_have_css("fill", "rgb(227, 230, 233)")
    expect(page.locator(".explorer output").first).to_have_css("color", "rgb(227, 230, 233)")


@pytest.mark.parametrize("name", EXPLORERS)
def test_terms_come_first_and_no_label_is_clipped(page, name):
    page.set_viewport_size(PHONE)
    page.goto(name)
    expect(page.locator(".explorer > :first-child a[href*='glossary']").first).to_be_visible()
    expect(page.locator(".explorer .notice")).to_be_visible()
    for slider in page.get_by_role("slider").all():
        slider.fill("1" if slider.get_attribute("min") == "0" else slider.get_attribute("min"))
    assert not re.search(r"(?<![\d.])1 (\w+ )?(rows|models)", page.inner_text(".explorer"))
    for chart in page.locator(".explorer svg").all():
        frame = chart.bounding_box()
        for words in chart.locator("text").all():
            box = words.bounding_box()
            assert frame["x"] <= box["x"] <= frame["x"] + frame["width"] - box["width"]


def test_draws_for_neighbouring_seeds_are_unrelated(page):
    page.goto("index.html")
    drawn = page.evaluate(
        """async () => {
            const { random } = await import("./explorers/chance.js");
            const seeds = Array.from({ length: 2000 }, (_, i) => i + 1);
            return seeds.map((seed) => Array.from({ length: 5 }, random(seed)));
        }"""
    )
    drawn = np.array(drawn)
    assert stats.kstest(drawn.ravel(), "uniform").pvalue > 0.001
    for lag in range(1, 50):  # a generator that is linear in its seed takes equal steps
        assert stats.kstest((drawn[lag:, 0] - drawn[:-lag, 0]) % 1, "uniform").pvalue > 1e-5


def test_threshold_control_on_a_phone(browser, address):
    page = browser.new_page(base_url=address, viewport=PHONE, has_touch=True, is_mobile=True)
    page.goto("metrics/scores.html")
    slider, last = (page.locator(f".explorer {part}").last for part in ("input", "table"))
    assert (
        last.bounding_box()["y"] + last.bounding_box()["height"] < slider.bounding_box()["y"] + 400
    )
    touch = page.context.new_cdp_session(page)

    def swipe(across, down):
        page.locator(".histograms").evaluate("e => e.scrollIntoView({block: 'center'})")
        box = page.locator(".histograms").bounding_box()
        for step, kind in enumerate(["touchStart", *["touchMove"] * 5]):
            point = {"x": box["x"] + 180 + across * step, "y": box["y"] + 100 + down * step}
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.wait_for_timeout(500)

    swipe(0, -15)
    assert shown(page, "threshold") == 0.3
    swipe(10, 0)
    assert shown(page, "threshold") > 0.6
    page.close()
