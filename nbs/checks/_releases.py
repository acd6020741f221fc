"""Everything that a user can pickle, and what each thing answers.

Run this file at a release, with the new file's name, to freeze that release:
`python _releases.py released/NAME.frozen`. Each thing is pickled alone, beside its answers as plain
lists, so that one which no longer opens does not hide the others.
"""

import pickle
import sys
import warnings
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.model_selection import KFold
from sklearn.naive_bayes import GaussianNB
from sklearn.pipeline import make_pipeline

import aaamlp_metrics as am

row = np.arange(240)
TABLE = pd.DataFrame(
    {
        "shop": [None if i % 31 == 0 else f"shop {i * i % 7}" for i in row],
        "item": row * 5 % 11,
        "price": np.sin(row),
        "day": row // 8,
    }
)
AMOUNT = TABLE.price.to_numpy() + np.cos(row * 7) + TABLE["item"].to_numpy() / 5
BINARY = (AMOUNT > 1.2).astype(int)
GRADE = np.array(["low", "mid", "top"])[np.digitize(AMOUNT, [0.5, 1.5])]
SCORE, OTHER = 0.5 + 0.45 * np.sin(row), (row * 5 % 11 + 1) / 12
WEIGHT = 1.0 + row % 3
CATEGORIES = ["shop", "item"]


def estimators():
    """Each estimator unfitted, with the target that it takes."""
    encoder = partial(am.TargetEncoder, CATEGORIES)
    linear = make_pipeline(encoder(), LogisticRegression())
    first = [("means", encoder()), ("linear", linear)]
    in_time = am.Ordered(time="day", gap=1)
    return {
        "encoder": (encoder(), BINARY),
        "encoder with every statistic": (
            encoder(statistics=["count", "mean", "std", "median", 0.9], crosses=2, smooth=3),
            AMOUNT,
        ),
        "joint encoder": (encoder(statistics="logit", joint=True), BINARY),
        "multiclass encoder": (encoder(joint=True, prior=[0.3, 0.3, 0.4]), GRADE),
        "ordered encoder": (encoder(scheme=in_time), BINARY),
        "grouped encoder": (encoder(scheme=am.Holdout(3, groups="day")), AMOUNT),
        "encoder with a splitter": (encoder(scheme=KFold(3)), BINARY),
        "pipeline": (linear, BINARY),
        "cross fit": (am.CrossFit(linear), GRADE),
        "stack": (am.StackingClassifier(first), BINARY),
        "stack of text labels": (am.StackingClassifier(first), GRADE),
        "stack of two layers": (am.StackingClassifier([first, [("nb", GaussianNB())]]), BINARY),
        "ordered stack": (am.StackingClassifier(first, scheme=in_time), BINARY),
        "regression stack": (
            am.StackingRegressor(
                [("ridge", make_pipeline(encoder(), Ridge()))],
                make_pipeline(encoder(), Ridge()),
                passthrough=True,
            ),
            AMOUNT,
        ),
    }


def things():
    fitted = {name: each.fit(TABLE, y) for name, (each, y) in estimators().items()}
    said, by_grade = SCORE > 0.5, fitted["stack of text labels"].predict_proba(TABLE)
    functions = {name: getattr(am, name) for name in am.__all__}
    return {
        **functions,
        **fitted,
        "streamed encoder": am.TargetEncoder(CATEGORIES).partial_fit(TABLE, BINARY, WEIGHT),
        "unfitted encoder": am.TargetEncoder(smooth=2),
        "holdout": am.Holdout(3, stratify=True, random_state=1),
        "ordered": am.Ordered(n_blocks=4),
        "greedy": am.Greedy(),
        "leave one out": am.LeaveOneOut(),
        "partial metric": partial(am.fbeta, beta=2),
        "confusion": am.confusion_matrix(BINARY, said),
        "weighted confusion": am.confusion_matrix(GRADE, GRADE[::-1], sample_weight=WEIGHT),
        "score tally": am.ScoreTally.of(BINARY, OTHER, sample_weight=WEIGHT),
        "an interval": am.interval(am.roc_auc, BINARY, SCORE),
        "no interval": am.interval(am.precision, BINARY, 0 * BINARY),
        "a comparison": am.compare(am.log_loss, BINARY, SCORE, OTHER),
        "roc": am.roc_curve(BINARY, OTHER),
        "pr": am.pr_curve(BINARY, OTHER),
        "calibration": am.calibration_curve(BINARY, SCORE),
        "threshold": am.best_threshold(BINARY, SCORE),
        "audit": am.audit_leakage(am.TargetEncoder(CATEGORIES), TABLE, BINARY),
        "report": am.evaluate(BINARY, {"a": SCORE, "b": OTHER}, groups=TABLE.day),
        "multiclass report": am.evaluate(GRADE, by_grade),
    }


def plain(value):
    """Dictionaries, lists, numbers and text, which any release can read."""
    if isinstance(value, pd.DataFrame):
        return {str(name): plain(column) for name, column in value.items()}
    if isinstance(value, np.ndarray | np.generic | pd.Series):
        return value.tolist()
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(plain, value))
    if type(value).__module__.startswith("aaamlp_metrics"):
        return plain(vars(value))
    return value


def answers(name, thing):
    """What a user can get out of a thing that was stored under this name."""
    new = TABLE[::9].assign(item=lambda table: table["item"] + 1)
    if name in am.__all__:
        return thing is getattr(am, name)
    if isinstance(thing, partial):
        return thing(BINARY, SCORE > 0.5)
    if isinstance(thing, am.Holdout | am.Ordered | am.Greedy | am.LeaveOneOut):
        return plain(am.TargetEncoder(CATEGORIES, scheme=thing).fit_transform(TABLE, BINARY)[::9])
    if not hasattr(thing, "fit"):
        return plain(thing)
    if name == "unfitted encoder":
        return plain(thing.fit_transform(TABLE[CATEGORIES], BINARY)[::9])
    methods = ["transform", "predict", "predict_proba", "decision_function"]
    found = {method: getattr(thing, method)(new) for method in methods if hasattr(thing, method)}
    if hasattr(thing, "summary"):
        found["summary"] = thing.summary().set_index(["level", "member"]).value.to_dict()
    if isinstance(thing, am.TargetEncoder):
        found |= {"table": thing.to_frame("shop"), "names": thing.get_feature_names_out()}
    if name in ("encoder", "streamed encoder"):
        found["updated"] = thing.partial_fit(new, BINARY[::9]).transform(new[::2])
    if name in estimators() and hasattr(thing, "fit_transform"):
        found["refitted"] = thing.fit_transform(TABLE, estimators()[name][1])[::9]
    return plain(found)


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    stored = {name: pickle.dumps(thing) for name, thing in things().items()}
    frozen = {name: (data, answers(name, pickle.loads(data))) for name, data in stored.items()}
    with Path(sys.argv[1]).open("xb") as file:
        pickle.dump(frozen, file)
