"""Is this classifier really good? Does this feature leak?

The names below are the public API. This is the one hand-written module: the others are exported
from the notebooks in nbs/.
"""

__version__ = "0.1.0"

from .core.datasets import load_flights, load_fruit
from .core.notices import LeakageWarning, UndefinedMetricWarning
from .features.any_estimator import CrossFit
from .features.audit import audit_leakage
from .features.encoder import TargetEncoder
from .features.schemes import Greedy, Holdout, LeaveOneOut, Ordered
from .features.stacking import StackingClassifier, StackingRegressor
from .metrics.agreement import balanced_accuracy, cohen_kappa, mcc
from .metrics.auc import average_precision, roc_auc
from .metrics.calibration import calibration_curve
from .metrics.comparison import compare
from .metrics.confusion import (
    Confusion,
    confusion_matrix,
    false_negative,
    false_positive,
    true_negative,
    true_positive,
)
from .metrics.curves import pr_curve, roc_curve
from .metrics.intervals import interval
from .metrics.multiclass import macro_precision, micro_precision, weighted_f1, weighted_precision
from .metrics.multilabel import apk, mapk, pk
from .metrics.probabilities import brier, log_loss
from .metrics.rates import accuracy, accuracy_v2, f1, fbeta, fpr, precision, recall, tnr, tpr
from .metrics.scores import ScoreTally
from .metrics.thresholds import best_threshold
from .workflows.report import evaluate

__all__ = [
    "Confusion",
    "CrossFit",
    "Greedy",
    "Holdout",
    "LeakageWarning",
    "LeaveOneOut",
    "Ordered",
    "ScoreTally",
    "StackingClassifier",
    "StackingRegressor",
    "TargetEncoder",
    "UndefinedMetricWarning",
    "accuracy",
    "accuracy_v2",
    "apk",
    "audit_leakage",
    "average_precision",
    "balanced_accuracy",
    "best_threshold",
    "brier",
    "calibration_curve",
    "cohen_kappa",
    "compare",
    "confusion_matrix",
    "evaluate",
    "f1",
    "false_negative",
    "false_positive",
    "fbeta",
    "fpr",
    "interval",
    "load_flights",
    "load_fruit",
    "log_loss",
    "macro_precision",
    "mapk",
    "mcc",
    "micro_precision",
    "pk",
    "pr_curve",
    "precision",
    "recall",
    "roc_auc",
    "roc_curve",
    "tnr",
    "tpr",
    "true_negative",
    "true_positive",
    "weighted_f1",
    "weighted_precision",
]
