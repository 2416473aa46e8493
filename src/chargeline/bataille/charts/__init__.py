"""The tables of each game of the series. A built-in chart is one file in `data`."""

from chargeline.bataille.charts.chart import CONDITIONS, CONFIDENCES, Chart
from chargeline.bataille.charts.loading import build, built_in, names

__all__ = ["CONDITIONS", "CONFIDENCES", "Chart", "build", "built_in", "names"]
