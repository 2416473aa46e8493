"""For the web table's form: a La Bataille chart in full, with all that it inherits."""

from __future__ import annotations

from typing import Any, TypedDict

from pydantic import Field

from chargeline.core.errors import Fault
from chargeline.core.rulings import Json, plain
from chargeline.files.bataille.chart import Chart
from chargeline.files.document import parse, refuse
from chargeline.files.validation import validate_in
from chargeline.service.caller import Caller
from chargeline.service.requests import Told, Upload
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


def run(request: Request, caller: Caller) -> Told[WholeChart]:
    given = request.chart
    if request.content is not None or request.base64 is not None:
        document = parse(
            request.file("content", request.content), None, request.encoding, request.lang
        )
        given, faults = validate_in(document, Chart, document.tree)
        refuse(document.faults + faults)
    game = started({"game": "bataille", "active": "a", "chart": given})
    chart, slips = plain(game.scenario.position.chart.data), game.scenario.waiting_faults()
    return request.told(WholeChart(given=given, chart=chart, slips=slips))
