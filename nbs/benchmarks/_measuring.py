"""What the benchmarks share: their size, a timer, a memory gauge and the machine's name."""

import os
import platform
import threading
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from time import perf_counter
from typing import TypeVar

import psutil

Size = TypeVar("Size")

# nbdev_test sets IN_TEST. It runs each benchmark small, to check that the code and answers hold.
FULL_SIZE = "IN_TEST" not in os.environ


def size(full: Size, in_tests: Size) -> Size:
    return full if FULL_SIZE else in_tests


def seconds(*calls: Callable[[], object], repeats: int = 5, number: int = 1) -> list[float]:
    """The best time of each call. The calls take turns, so that a slow spell hits them all."""
    best = [float("inf")] * len(calls)
    for _ in range(size(repeats, 1)):
        for i, call in enumerate(calls):
            start = perf_counter()
            for _ in range(number):
                call()
            best[i] = min(best[i], (perf_counter() - start) / number)
    return best


def peak_bytes(call: Callable[[], object]) -> int:
    """The most memory that Python and NumPy held for a call, beyond what was there before."""
    tracemalloc.start()
    try:
        call()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@contextmanager
def growth_in_mb() -> Iterator[list[float]]:
    """Sample this process's resident memory. The list holds its growth at each sample."""
    process, done = psutil.Process(), threading.Event()
    before, samples = process.memory_info().rss, [0.0]

    def watch() -> None:
        while not done.wait(0.02):
            samples.append((process.memory_info().rss - before) / 1e6)

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield samples
    finally:
        done.set()
        watcher.join()


def machine(*packages: str) -> str:
    """The hardware and versions that the figures belong to."""
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    models = (line.split(": ")[1] for line in lines if line.startswith("model name"))
    hardware = f"{next(models, platform.machine())}, {os.cpu_count()} cores"
    memory = f"{psutil.virtual_memory().total / 2**30:.0f} GiB"
    versions = ", ".join(f"{name} {version(name)}" for name in ("numpy", "scikit-learn", *packages))
    scale = "Full size" if FULL_SIZE else "Test size"
    return f"{scale} on {hardware}, {memory}.\nPython {platform.python_version()}, {versions}."
