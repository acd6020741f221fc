"""Print the package's requirements, and Dask, each pinned to its declared lower bound."""

from configparser import ConfigParser

parser = ConfigParser()
parser.read("settings.ini", encoding="utf-8")
for key in ("requirements", "dask_requirements"):
    print(*parser["DEFAULT"][key].replace(">=", "==").split(), sep="\n")
