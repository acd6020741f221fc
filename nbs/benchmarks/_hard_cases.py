"""Simulated test sets whose true scores are known, and the metrics to try on them."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from scipy.special import expit, logit, ndtri

import aaamlp_metrics as am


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

    def large(self, rows):
        """The same population, as many independent rows."""
        return replace(self, rows=rows, groups=0, weighted=False)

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
            return {
                "labels": (y, *(np.where(e < ndtri(0.7), y, wrong) for e in two_models()))
            }, options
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
        return data, options


CASES = {
    "easy": Case(),
    "30 rows": Case(30),
    "10 positives": Case(1000, 0.01, 0.99, fixed=True),
    "5 positives": Case(500, 0.01, 0.86, fixed=True),
    "rarely flags": Case(500, 0.02, 0.872, flag_from=3.083),
    "near perfect": Case(200, auc=0.999),
    "heavy tails": Case(heavy_tails=True),
    "uneven weights": Case(weighted=True),
    "2 groups": Case(groups=2),
    "3 groups": Case(groups=3),
    "10 groups": Case(groups=10),
    "20 unequal groups": Case(600, groups=20, unequal=True),
    "200 classes": Case(2000, classes=200),
}


def own_f1(truth, said, sample_weight=None):
    """Macro F1, as a plain function that the package knows nothing about."""
    size = int(max(truth.max(), said.max())) + 1
    weights = np.ones(len(truth)) if sample_weight is None else sample_weight
    both = np.bincount(truth, weights, size) + np.bincount(said, weights, size)
    hits = np.bincount(truth, weights * (truth == said), size)
    return (2 * hits[both > 0] / both[both > 0]).mean()


def _named(names):
    return {name: getattr(am, name) for name in names.split()}


METRICS = {
    "labels": _named("accuracy precision recall fpr npv f1 balanced_accuracy mcc cohen_kappa")
    | {"macro f1": partial(am.f1, average="macro"), "own function": own_f1},
    "chances": _named("roc_auc average_precision log_loss brier")
    | {"partial auc": partial(am.roc_auc, max_fpr=0.2)}
    | {"net_benefit": partial(am.net_benefit, threshold=0.2)}
    | _named("calibration_slope calibration_intercept observed_over_expected"),
    "amounts": _named("mae rmse rmsle mape mpe r2"),
}
_OF_MANY = ("accuracy", "balanced_accuracy", "mcc", "cohen_kappa", "macro f1", "own function")


def metrics_for(case):
    """The name, the function and the kind of input of each metric that the case concerns."""
    for kind, metrics in METRICS.items():
        concerned = (
            case.share == 0.3 and case.auc == 0.76 if kind == "amounts" else not case.heavy_tails
        )
        for name, metric in metrics.items():
            if concerned and (case.classes == 2 or name in _OF_MANY):
                yield name, metric, kind
