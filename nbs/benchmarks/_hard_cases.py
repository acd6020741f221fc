"""Simulated test sets whose true scores are known, and the metrics to try on them."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial

import numpy as np
import pandas as pd
from scipy.special import expit, logit, ndtri
from scipy.stats import binom

import aaamlp_metrics as am
from aaamlp_metrics.uncertainty.comparison import Scoreboard


@dataclass(frozen=True)
class Case:
    """A kind of test set. Positives' signals lie higher than negatives', both with unit spread."""

    rows: int = 300
    share: float = 0.3  # of positives
    auc: float = 0.76
    fixed: bool = False  # is the number of positives the same in every test set?
    flag_from: float | None = None  # a signal; by default, halfway between the classes
    groups: int = 0
    shared: float = 0.2  # the part of all noise that the rows of a group share
    unequal: bool = False
    weights: float = 0  # the spread of their logarithms
    thinned: int = 1  # one in so many negatives was kept, and weighted back up
    heavy_tails: bool = False
    classes: int = 2
    rare_class: float = 0  # the share of the first class, which the models seldom find
    kinds: str = "labels chances amounts"  # of metric, that the case is tried with
    resamples: int = 200  # for a plain function, whose calls would otherwise take hours

    def large(self, rows):
        """The same population, as many independent rows."""
        return replace(self, rows=rows, groups=0, shared=0, unequal=False, weights=0)

    def draw(self, rng):
        """The truth and two equally good models for each kind of metric, and the options."""
        n, options = self.rows, {}
        if self.weights:
            options["sample_weight"] = rng.lognormal(0, self.weights, n)
        if self.groups:
            sizes = 1 / np.arange(1, self.groups + 1) ** self.unequal
            options["groups"] = (sizes.cumsum() / sizes.sum()).searchsorted(
                (np.arange(n) + 0.5) / n
            )

        def noise():
            own = rng.normal(size=n)
            if not self.groups:
                return own
            of_group = rng.normal(size=self.groups)[options["groups"]]
            return (1 - self.shared) ** 0.5 * own + self.shared**0.5 * of_group

        def two_models():
            common = noise()
            return [0.8 * common + 0.6 * noise() for _ in range(2)]

        if self.classes > 2:
            y = rng.integers(self.classes, size=n)
            wrong, right = (y + rng.integers(1, self.classes, size=n)) % self.classes, 0.7
            if self.rare_class:
                y = np.where(rng.random(n) < self.rare_class, 0, rng.integers(1, self.classes, n))
                wrong, right = y % (self.classes - 1) + 1, np.where(y, 0.97, 0.2)
            said = (np.where(error < ndtri(right), y, wrong) for error in two_models())
            return {"labels": (y, *said)}, options
        y = np.arange(n) < n * self.share if self.fixed else noise() < ndtri(self.share)
        gap = 2**0.5 * ndtri(self.auc)
        signals = [gap * y + error for error in two_models()]
        prior = logit(self.share) - np.log(self.thinned)
        chances = [expit(gap * (signal - gap / 2) + prior) for signal in signals]
        if self.thinned > 1:
            options["sample_weight"] = np.where(y, 1, self.thinned)
        level, errors = noise(), two_models()
        if self.heavy_tails:
            errors = [np.sinh(error) for error in errors]
        data = {
            "labels": (y, *(signal > (self.flag_from or gap / 2) for signal in signals)),
            "chances": (y, *chances),
            "amounts": (20 + 3 * level, *(abs(20 + 3 * level + error) for error in errors)),
        }
        return data, options


CASES = {
    "easy": Case(resamples=1000),
    "30 rows": Case(30),
    "10 positives": Case(1000, 0.01, 0.99, fixed=True, kinds="chances"),
    "5 positives": Case(500, 0.01, 0.86, fixed=True, kinds="labels chances"),
    "1% positive": Case(500, 0.01, 0.86, kinds="labels chances"),
    "rarely flags": Case(500, 0.02, 0.872, flag_from=3.083, kinds="labels"),
    "near perfect": Case(200, auc=0.999, kinds="labels chances"),
    "heavy tails": Case(heavy_tails=True, kinds="amounts"),
    "uneven weights": Case(weights=1.5),
    "extreme weights": Case(weights=2.5),
    "thinned negatives": Case(fixed=True, thinned=50, kinds="labels chances"),
    "2 groups": Case(groups=2, kinds="chances"),
    "3 groups": Case(groups=3, kinds="labels chances"),
    "4 groups alike": Case(80, groups=4, shared=0),
    "10 groups": Case(groups=10),
    "20 unequal groups": Case(600, groups=20, unequal=True),
    "a rare class": Case(500, classes=3, rare_class=0.015, kinds="labels"),
    "200 classes": Case(2000, classes=200, kinds="labels"),
}


def own_f1(truth, said, sample_weight=None):
    """F1 (macro, of many classes) as a plain function that the package knows nothing about."""
    weights = np.ones(len(truth)) if sample_weight is None else sample_weight
    if truth.dtype == bool:
        return 2 * weights.dot(truth & said) / (weights.dot(truth) + weights.dot(said) or 1)
    both = np.bincount(truth, weights, 200) + np.bincount(said, weights, 200)
    hits = np.bincount(truth, weights * (truth == said), 200)
    return (2 * hits[both > 0] / both[both > 0]).mean()


def own_auc(truth, scores, sample_weight=None):
    """The same for AUC, on scores without ties between the classes."""
    order = scores.argsort()
    weights = 1 if sample_weight is None else sample_weight[order]
    positives = weights * truth[order]
    below = (weights - positives).cumsum()
    return positives.dot(below) / (positives.sum() * below[-1] or np.nan)


def _named(names):
    return {name: getattr(am, name) for name in names.split()}


METRICS = {
    "labels": _named("accuracy precision recall npv f1 balanced_accuracy mcc cohen_kappa")
    | {"own f1": own_f1},
    "chances": _named("roc_auc average_precision log_loss brier")
    | {"net_benefit": partial(am.net_benefit, threshold=0.2)}
    | _named("calibration_slope calibration_intercept observed_over_expected")
    | {"own auc": own_auc},
    "amounts": _named("mae mse rmse msle rmsle mape mpe r2"),
}
KINDS = {name: kind for kind, metrics in METRICS.items() for name in metrics}
_OF_MANY = _named("accuracy balanced_accuracy mcc cohen_kappa")
_OF_MANY |= {"f1": partial(am.f1, average="macro"), "own f1": own_f1}


def metrics_for(case):
    """The metrics that the case is tried with, by name."""
    if case.classes > 2:
        return _OF_MANY
    return {name: METRICS[kind][name] for name, kind in KINDS.items() if kind in case.kinds}


@lru_cache(1)
def _population(case):
    return case.draw(np.random.default_rng(0))


@cache
def true_value(population, name):
    """A metric on one very large test set."""
    data, options = _population(population)
    return metrics_for(population)[name](*data[KINDS[name]][:2], **options)


def _runs(case, names, seeds, result, **how):
    """A row for each seed and metric, from `result(board, metric, a, b)`."""
    found, metrics = [], metrics_for(case)
    for seed in seeds:
        data, options = case.draw(np.random.default_rng(seed))
        boards = {}
        for name in names:
            truth, a, b = data[KINDS[name]]
            n_resamples = case.resamples if name.startswith("own") else 1000
            board = Scoreboard(truth, n_resamples=n_resamples, random_state=seed, **options, **how)
            board = boards.setdefault((KINDS[name], n_resamples), board)
            found.append({"metric": name} | vars(result(board, metrics[name], a, b)))
    return pd.DataFrame(found)


def intervals(case, names, seeds, population=1_000_000, **how):
    """Each metric's interval on each seed's test set, and whether it missed (NaN if withheld)."""
    runs = _runs(case, names, seeds, lambda on, m, a, _: on.interval(on.estimate(m, a)), **how)
    truth = runs.metric.map(partial(true_value, case.large(population)))
    missed = (truth < runs.low) | (runs.high < truth)
    return runs.assign(missed=missed.astype(float).where(runs.low.notna()))


def comparisons(case, names, seeds, **how):
    """The comparison of two equally good models, on the test set of each seed."""

    def compared(board, metric, a, b):
        return board.compare(board.estimate(metric, a), board.estimate(metric, b))

    return _runs(case, names, seeds, compared, **how)


def too_many(share, runs, promised):
    """Is a share of the runs so far above the promise that luck gives it once in 1,000 times?"""
    return binom.sf(np.round(share * runs) - 1, np.round(runs), promised) < 0.001
