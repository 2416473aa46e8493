"""For the web table's form: a La Bataille chart in full, with all that it inherits."""

from __future__ import annotations

from typing import Any, TypedDict

from pydantic import Field

from chargeline.core.data import Json, plain
from chargeline.core.errors import Fault
from chargeline.files.bataille.chart import Chart
from chargeline.files.document import parse, raise_faults
from chargeline.files.validation import validate_in
from chargeline.service.caller import Caller
from chargeline.service.requests import JsonOf, Upload
from chargeline.service.tabletop import started


class Request(Upload):
    chart: str | dict[str, Any] | None = None
    content: str | None = Field(None, description="The text of a chart file, in place of `chart`.")


class WholeChart(TypedDict):
    """A chart with all that it inherits filled in.

    `given` is the chart as a scenario would hold it. `slips` stop only what needs them.
    """

    given: str | Json | None
    chart: Json
    slips: list[Fault]


def run(request: Request, caller: Caller) -> JsonOf[WholeChart]:
    given = request.chart
    if request.content is not None or request.base64 is not None:
        document = parse(
            request.file("content", request.content), None, request.encoding, request.lang
        )
        given, faults = validate_in(document, Chart, document.tree)
        raise_faults(document.faults + faults)
    game = started({"game": "bataille", "active": "a", "chart": given})
    chart, slips = plain(game.scenario.position.chart.data), game.scenario.deferred_faults()
    return request.json_of(WholeChart(given=given, chart=chart, slips=slips))
