"""Everything that a user can pickle, and what each thing answers.

Run this file at a release, with the new file's name, to freeze that release:
`python _releases.py released/NAME.frozen.xz`. Each thing is saved alone, by pickle and by joblib,
beside its answers as plain lists, so that one which no longer opens does not hide the others.
"""

import io
import lzma
import pickle
import sys
import warnings
from functools import partial
from pathlib import Path

import joblib
import numpy as np
import pandas as pd
from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import KFold, TimeSeriesSplit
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
NUMBERS = TABLE[["item", "price"]]
WORDS = np.array(["late", "on time"])[1 - BINARY]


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
        "rich encoder": (am.TargetEncoder.rich(CATEGORIES), BINARY),
        "rich encoder of amounts": (am.TargetEncoder.rich(CATEGORIES), AMOUNT),
        "fading encoder": (encoder(scheme=in_time, half_life=5), BINARY),
        "blended stack": (am.StackingClassifier(models(), am.BlendClassifier(am.brier)), WORDS),
        "blended regression stack": (
            am.StackingRegressor(models(Ridge), am.BlendRegressor(am.mae)),
            AMOUNT,
        ),
        "stack with a splitter": (am.StackingClassifier(first, scheme=TimeSeriesSplit(3)), BINARY),
        "stack that is not nested": (am.StackingClassifier(first, nested=False), BINARY),
        "early stopping": (stopped(HistGradientBoostingClassifier), BINARY),
        "early stopping of amounts": (stopped(HistGradientBoostingRegressor), AMOUNT),
    }


def models(linear=LogisticRegression):
    return [
        (name, make_pipeline(am.TargetEncoder(CATEGORIES, smooth=smooth), linear()))
        for name, smooth in [("sharp", 1), ("flat", 500)]
    ]


def stopped(booster):
    stopping = am.EarlyStopping(booster(max_iter=5, max_depth=2), fraction=0.2)
    return make_pipeline(am.TargetEncoder(CATEGORIES), stopping)


def results_of_experiments():
    plain_models = {"linear": LogisticRegression(), "nb": GaussianNB()}
    board = partial(am.leaderboard, plain_models, NUMBERS)
    ridges = {"ridge": Ridge(), "flat": Ridge(1e4)}
    return {
        "a leaderboard": board(BINARY, X_test=NUMBERS[::9]),
        "leaderboard of labels": board(BINARY, metric=am.f1, n_repeats=2, sample_weight=WEIGHT),
        "leaderboard of groups": board(WORDS, metric=am.roc_auc, groups=TABLE.day),
        "leaderboard in time": board(BINARY, scheme=am.Ordered(n_blocks=4), time=TABLE.day),
        "multiclass leaderboard": board(GRADE, X_test=NUMBERS[::9]),
        "leaderboard of amounts": am.leaderboard(ridges, NUMBERS, AMOUNT),
        "leaderboard of another's metric": am.leaderboard(
            ridges, NUMBERS, AMOUNT, metric=mean_absolute_error
        ),
        "leaderboard with a failure": am.leaderboard(
            {**plain_models, "broken": LogisticRegression(C=-1)}, NUMBERS, BINARY
        ),
        "scorer of scores": am.scorer(am.log_loss),
        "scorer of labels": am.scorer(am.fbeta, beta=2),
    }


def results_of_scoring():
    rows = np.arange(2000)
    shops = pd.DataFrame({"shop": np.array(list("abcd"))[rows % 4], "price": np.sin(rows)})
    amount = np.cos(rows * 7) + 2 * (shops.shop == "a") + 2 * (shops.price > 0.5)
    chance = 0.3 + 0.2 * np.sin(rows * 3)
    both = {"a": SCORE, "b": OTHER}
    return {
        "decomposition": am.decompose(am.brier, BINARY, SCORE),
        "a decision curve": am.decision_curve(BINARY, SCORE),
        "threshold by cost": am.best_threshold(BINARY, SCORE, criterion="cost", cost_fn=5),
        "weak spots": am.weak_spots(shops, amount > 1, chance),
        "weak spots of amounts": am.weak_spots(shops, amount, 0 * amount),
        "no weak spots": am.weak_spots(TABLE[["shop"]], BINARY, 0 * SCORE + BINARY.mean()),
        "report with weak spots": am.evaluate(amount > 1, chance, X=shops),
        "report of amounts": am.evaluate(AMOUNT, both, by=TABLE.shop, title="Amounts"),
        "report with costs": am.evaluate(BINARY, both, cost_fp=1, cost_fn=4, max_flagged=0.3),
        "report with a cost for each row": am.evaluate(BINARY, SCORE, cost_fp=1, cost_fn=WEIGHT),
        "report of segments": am.evaluate(
            WORDS, both, pos_label="late", by=TABLE[["shop", "price"]], sample_weight=WEIGHT
        ),
        "report of chosen metrics": am.evaluate(BINARY, both, metrics=[am.f1, am.brier]),
    }


def served():
    encoder = am.TargetEncoder(CATEGORIES).fit(TABLE, BINARY)
    encoder.transform_one(TABLE.iloc[1].to_dict())
    return encoder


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
        "blend": am.BlendClassifier().fit(np.c_[SCORE, OTHER], BINARY),
        "blend of amounts": am.BlendRegressor().fit(np.c_[SCORE, OTHER], AMOUNT),
        "stack without labels": fitted["stack"].without_labels(),
        "sql tables": fitted["encoder"].lookup_tables(),
        "encoder that has served": served(),
        **results_of_experiments(),
        **results_of_scoring(),
    }


# What the docs show of a result. Where a class is not listed, that is all of its fields.
SHOWN = {
    "Report": "summary scores differences confusions findings notes verdict best title thresholds "
    "operating_points gains decomposition segments weak_spots",
    "Leaderboard": "predictions test_predictions covered fit_seconds errors classes fold_scores "
    "best",
    "WeakSpots": "spots note",
    "WeakSpot": "rule rows observed expected low high checked",
}


def plain(value):
    """Dictionaries, lists, numbers and text, which any release can read."""
    if isinstance(value, pd.DataFrame):
        return {str(name): plain(column) for name, column in value.items()}
    if isinstance(value, np.ndarray | np.generic | pd.Series | pd.Index):
        return value.tolist()
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(plain, value))
    if type(value).__module__.startswith("aaamlp_metrics"):
        shown = SHOWN.get(type(value).__name__, "").split() or vars(value)
        return {name: plain(getattr(value, name)) for name in shown}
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
    if name.startswith("scorer of"):
        return thing(GaussianNB().fit(NUMBERS, BINARY), NUMBERS, BINARY)
    if name.startswith("blend") and "stack" not in name:
        return plain([thing.weights_, thing.predict(np.c_[SCORE, OTHER][::9])])
    if name == "sql tables":
        return {"tables": plain(dict(thing)), "has a query": "JOIN" in thing.sql("orders")}
    if name == "weak spots":
        rows = pd.DataFrame({"shop": list("abcd" * 3), "price": np.linspace(-1, 1, 12)})
        return plain(thing) | {"masks": plain([spot.mask(rows) for spot in thing])}
    if not hasattr(thing, "fit"):
        return plain(thing)
    if name == "unfitted encoder":
        return plain(thing.fit_transform(TABLE[CATEGORIES], BINARY)[::9])
    methods = ["transform", "predict", "predict_proba", "decision_function"]
    found = {method: getattr(thing, method)(new) for method in methods if hasattr(thing, method)}
    if hasattr(thing, "summary") and name != "stack without labels":
        found["summary"] = thing.summary().set_index(["level", "member"]).value.to_dict()
    if isinstance(thing, am.TargetEncoder):
        found |= {"table": thing.to_frame("shop"), "names": thing.get_feature_names_out()}
    if name == "encoder that has served":
        found["one"] = thing.transform_one(TABLE.iloc[2].to_dict())
    if name in ("encoder", "streamed encoder"):
        found["updated"] = thing.partial_fit(new, BINARY[::9]).transform(new[::2])
    if name in estimators() and hasattr(thing, "fit_transform"):
        found["refitted"] = thing.fit_transform(TABLE, estimators()[name][1])[::9]
    return plain(found)


def read_frozen(name):
    """By name: a thing's pickle, its answers and, from format 2 on, its joblib file."""
    path = Path(__file__).parent / "released" / name
    with (lzma.open if path.suffix == ".xz" else open)(path, "rb") as file:
        return pickle.load(file)


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    frozen = {}
    for name, thing in things().items():
        data, by_joblib = pickle.dumps(thing), io.BytesIO()
        joblib.dump(thing, by_joblib)
        frozen[name] = data, answers(name, pickle.loads(data)), by_joblib.getvalue()
    with lzma.open(sys.argv[1], "xb") as file:
        pickle.dump(frozen, file)
