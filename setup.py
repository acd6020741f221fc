"""Build the package from the values in settings.ini."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import find_packages, setup

parser = ConfigParser()
parser.read("settings.ini", encoding="utf-8")
settings = parser["DEFAULT"]
extras = {name: settings[f"{name}_requirements"].split() for name in ("dask", "onnx", "course")}
extras["dev"] = sum(extras.values(), settings["dev_requirements"].split())

setup(
    name=settings["lib_name"],
    version=settings["version"],
    description=settings["description"],
    long_description=Path("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    author=settings["author"],
    license=settings["license"],
    python_requires=f">={settings['min_python']}",
    packages=find_packages(include=["aaamlp_metrics*"]),
    package_data={
        "aaamlp_metrics": ["py.typed", "*.pyi"],
        "aaamlp_metrics.core": ["flights.csv.xz", "flight_scores.npz"],
    },
    install_requires=settings["requirements"].split(),
    extras_require=extras,
    entry_points={"console_scripts": ["aaamlp-metrics = aaamlp_metrics.cli.command:main"]},
)
