"""The tables of each game of the series. A built-in chart is one file in `data`."""

from chargeline.bataille.charts.chart import (
    CONDITIONS,
    CONFIDENCES,
    DEFENCES,
    FACTORS,
    HEXSIDE_CONDITIONS,
    Chart,
)
from chargeline.bataille.charts.loading import build, built_in, names

__all__ = [
    "CONDITIONS",
    "CONFIDENCES",
    "DEFENCES",
    "FACTORS",
    "HEXSIDE_CONDITIONS",
    "Chart",
    "build",
    "built_in",
    "names",
]
