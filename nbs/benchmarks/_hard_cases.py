"""Simulated test sets whose true scores are known, and the metrics to try on them."""

from dataclasses import dataclass, replace
from functools import cache, partial

import numpy as np
import pandas as pd
from scipy.special import expit, logit, ndtri

import aaamlp_metrics as am
from aaamlp_metrics.core.notices import quiet
from aaamlp_metrics.uncertainty.comparison import Scoreboard


@dataclass(frozen=True)
class Case:
    """A kind of test set. Positives' signals lie higher than negatives', both with unit spread."""

    rows: int = 300
    share: float = 0.3  # of positives
    auc: float = 0.76
    fixed: bool = False  # is the number of positives the same in every test set?
    flag_from: float | None = None  # a signal; by default, halfway between the classes
    groups: int = 0  # the rows of a group share a fifth of all noise
    unequal: bool = False
    weighted: bool = False
    heavy_tails: bool = False
    classes: int = 2
    kinds: str = "labels function chances amounts"  # of metric, that the case is tried with
    resamples: int = 200  # for a plain function, whose calls would otherwise take hours

    def large(self, rows):
        """The same population, as many independent rows."""
        return replace(self, rows=rows, groups=0, unequal=False, weighted=False, kinds=Case.kinds)

    def draw(self, rng):
        """The truth and two equally good models for each kind of metric, and the options."""
        n, options = self.rows, {}
        if self.weighted:
            options["sample_weight"] = rng.lognormal(0, 1.5, n)
        if self.groups:
            sizes = 1 / np.arange(1, self.groups + 1) ** self.unequal
            options["groups"] = (sizes.cumsum() / sizes.sum()).searchsorted(
                (np.arange(n) + 0.5) / n
            )

        def noise():
            own = rng.normal(size=n)
            if not self.groups:
                return own
            return 0.8**0.5 * own + 0.2**0.5 * rng.normal(size=self.groups)[options["groups"]]

        def two_models():
            common = noise()
            return [0.8 * common + 0.6 * noise() for _ in range(2)]

        if self.classes > 2:
            y = rng.integers(self.classes, size=n)
            wrong = (y + rng.integers(1, self.classes, size=n)) % self.classes
            labels = y, *(np.where(e < ndtri(0.7), y, wrong) for e in two_models())
            return {"labels": labels, "function": labels}, options
        y = np.arange(n) < n * self.share if self.fixed else noise() < ndtri(self.share)
        gap = 2**0.5 * ndtri(self.auc)
        signals = [gap * y + error for error in two_models()]
        chances = [expit(gap * (signal - gap / 2) + logit(self.share)) for signal in signals]
        level, errors = noise(), two_models()
        if self.heavy_tails:
            errors = [np.sinh(error) for error in errors]
        data = {
            "labels": (y, *(signal > (self.flag_from or gap / 2) for signal in signals)),
            "chances": (y, *chances),
            "amounts": (20 + 3 * level, *(abs(20 + 3 * level + error) for error in errors)),
        }
        return data | {"function": data["labels"]}, options


CASES = {
    "easy": Case(resamples=500),
    "30 rows": Case(30),
    "10 positives": Case(1000, 0.01, 0.99, fixed=True, kinds="chances"),
    "5 positives": Case(500, 0.01, 0.86, fixed=True, kinds="labels function chances"),
    "rarely flags": Case(500, 0.02, 0.872, flag_from=3.083, kinds="labels function"),
    "near perfect": Case(200, auc=0.999, kinds="labels function chances"),
    "heavy tails": Case(heavy_tails=True, kinds="amounts"),
    "uneven weights": Case(weighted=True),
    "2 groups": Case(groups=2, kinds="chances"),
    "3 groups": Case(groups=3, kinds="labels chances"),
    "10 groups": Case(groups=10),
    "20 unequal groups": Case(600, groups=20, unequal=True),
    "200 classes": Case(2000, classes=200),
}


def own_f1(truth, said, sample_weight=None):
    """F1 (macro, of many classes) as a plain function that the package knows nothing about."""
    weights = np.ones(len(truth)) if sample_weight is None else sample_weight
    if truth.dtype == bool:
        return 2 * weights.dot(truth & said) / (weights.dot(truth) + weights.dot(said) or 1)
    both = np.bincount(truth, weights, 200) + np.bincount(said, weights, 200)
    hits = np.bincount(truth, weights * (truth == said), 200)
    return (2 * hits[both > 0] / both[both > 0]).mean()


def _named(names):
    return {name: getattr(am, name) for name in names.split()}


METRICS = {
    "labels": _named("accuracy precision recall npv f1 balanced_accuracy mcc cohen_kappa"),
    "function": {"own function": own_f1},
    "chances": _named("roc_auc average_precision log_loss brier")
    | {"net_benefit": partial(am.net_benefit, threshold=0.2)}
    | _named("calibration_slope calibration_intercept observed_over_expected"),
    "amounts": _named("mae mse rmse msle rmsle mape mpe r2"),
}
_OF_MANY = _named("accuracy balanced_accuracy mcc cohen_kappa") | {
    "f1": partial(am.f1, average="macro")
}


def metrics_for(case, kind):
    """The metrics of one kind that the case is tried with, by name."""
    if case.classes > 2:
        return {"labels": _OF_MANY, "function": METRICS["function"]}.get(kind, {})
    return METRICS[kind] if kind in case.kinds else {}


@cache
def true_values(population, kind):
    """Each metric on one very large test set."""
    truth, said, _ = population.draw(np.random.default_rng(0))[0][kind]
    return {name: metric(truth, said) for name, metric in metrics_for(population, kind).items()}


def _intervals(case, kind, truth, said, seed, **options):
    n_resamples = case.resamples if kind == "function" else 1000
    board = Scoreboard(truth, n_resamples=n_resamples, random_state=seed, **options)
    return [board.interval(board.estimate(m, said)) for m in metrics_for(case, kind).values()]


@cache
def _intervals_of_table(case, kind, counts):
    """With rare positives, the same confusion matrix comes up again and again."""
    cell = np.arange(4).repeat(counts)
    return _intervals(case, kind, cell >= 2, cell % 2 == 1, counts)


def intervals(case, kind, seeds):
    """The default interval of each metric of one kind, on the test set of each seed."""
    found = []
    for seed in seeds:
        data, options = case.draw(np.random.default_rng(seed))
        truth, said, _ = data[kind]
        if said.dtype == bool and not options:
            counts = tuple(np.bincount(2 * truth + said, minlength=4).tolist())
            results = _intervals_of_table(case, kind, counts)
        else:
            results = _intervals(case, kind, truth, said, seed, **options)
        for name, result in zip(metrics_for(case, kind), results, strict=True):
            found.append({"metric": name} | vars(result))
    return pd.DataFrame(found)


def comparisons(case, kind, names, seeds, **how):
    """`compare` on two equally good models, on the test set of each seed."""
    found = []
    for seed in seeds:
        data, options = case.draw(np.random.default_rng(seed))
        for name in names:
            with quiet():
                result = am.compare(metrics_for(case, kind)[name], *data[kind], **options, **how)
            found.append({"metric": name} | vars(result))
    return pd.DataFrame(found)
