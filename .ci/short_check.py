"""Check an installed package without the development tools: its examples, and Dask."""

import doctest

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
print(f"{runner.tries} lines of examples and the Dask checks passed")
