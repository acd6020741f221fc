"""Check an installed package without the development tools: its examples, Dask and files."""

import doctest
import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import dask.dataframe as dd
import numpy as np
import pandas as pd

import aaamlp_metrics as am

runner = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE | doctest.ELLIPSIS)
for name in sorted(set(am.__all__) - {"to_onnx"}):  # which needs an extra of its own
    names = {"am": am, "np": np, "pd": pd}
    for test in doctest.DocTestFinder().find(getattr(am, name), name, globs=names):
        runner.run(test)
assert runner.tries and not runner.failures

flights = am.load_flights()[["carrier", "dest", "late"]].reset_index(names="id")
left = dd.from_pandas(flights, npartitions=4)
right = dd.from_pandas(flights[["id"]].assign(score=flights.late * 1.0), npartitions=4)
merged = left.merge(right, on="id")
assert am.roc_auc(merged.late, merged.score) == 1

columns = ["carrier", "dest"]
lazy = am.TargetEncoder().fit(merged[columns], merged.late)
eager = am.TargetEncoder().fit(flights[columns], flights.late)
new = flights[columns].iloc[::7]
assert np.allclose(
    lazy.transform(dd.from_pandas(new, npartitions=2)).compute(), eager.transform(new)
)

table = flights.head(5_000).assign(dest="Zürich", score=np.random.default_rng(0).random(5_000))
with TemporaryDirectory() as folder:
    table.to_csv(Path(folder, "plain.csv"))
    table.to_csv(Path(folder, "european.csv"), sep=";", decimal=",", encoding="cp1252")
    table.to_json(Path(folder, "records.jsonl"), orient="records", lines=True)
    for path in Path(folder).iterdir():
        command = [Path(sys.executable).with_name("aaamlp-metrics"), "score", path]
        flags = ["--label", "late", "--score", "score", "--metric", "roc_auc", "--json"]
        (found,) = json.loads(subprocess.check_output([*command, *flags]))["metrics"]
        assert np.isclose(found["value"], am.roc_auc(table.late, table.score)), path
print(f"{runner.tries} lines of examples, the Dask checks and the files passed")
