"""The HTTP API as a bot uses it, and its guards."""

import json
import select
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest
from fastapi.testclient import TestClient

from chargeline import service
from chargeline.web.app import MOST_BODY, create_app
from tests.web.serving import serving

DUEL = {
    "game": "warmachine",
    "models": [
        {"id": "knight", "side": "red", "at": [10, 10], "spd": 6, "mat": 6,
         "weapons": [{"id": "sword", "pow": 12}]},
        {"id": "guard", "side": "blue", "at": [16, 10], "def": 13, "arm": 20},
    ],
}  # fmt: skip
FRIEND = "http://localhost:3000"


def client(host="127.0.0.1:8805", **settings):
    return TestClient(create_app(**settings), base_url=f"http://{host}", follow_redirects=False)


def resolve(client, **headers):
    return client.post("/api/resolve", json={"scenario": DUEL}, headers=headers)


def code(response):
    return response.status_code, response.json()["errors"][0]["code"]


@pytest.fixture(scope="module")
def plain():
    return client()


def test_a_search_gives_the_librarys_answer(server):
    request = {"scenario": DUEL, "by": "knight", "target": "guard", "lang": "ja"}
    answer = httpx.post(f"{server}api/odds", json=request, timeout=60, trust_env=False).json()
    assert answer["value"] == "35/81"
    assert answer == service.answer("odds", request)


def test_a_refusal_is_an_answer_and_nothing_is_remembered(plain):
    steps = ["charge knight guard", "move 180"]
    refused = plain.post("/api/resolve", json={"scenario": json.dumps(DUEL), "steps": steps})
    assert (refused.status_code, refused.json()["refusal"]["rule"]) == (200, "W4.2")
    assert resolve(plain).json()["play"] == []


def test_a_request_cannot_name_a_file(plain, tmp_path):
    chart = tmp_path / "mine.yaml"
    chart.write_text("charge-mp: 3")
    scenario = {"game": "bataille", "active": "french", "chart": {"file": str(chart)}, "units": []}
    assert not plain.post("/api/resolve", json={"scenario": scenario}).json()["ok"]
    saving = plain.post("/api/resolve", json={"scenario": DUEL, "save": str(tmp_path / "out")})
    assert code(saving)[1] in ("request.unknown", "request.misspelt")
    assert list(tmp_path.iterdir()) == [chart]


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"[]",
        b"{",
        b"\xff",
        b'{"lang": "en", "lang": "ja"}',
        pytest.param(b"[" * 99999, id="deep"),
    ],
)
def test_a_body_that_is_no_object(plain, body):
    response = plain.post(
        "/api/resolve", content=body, headers={"content-type": "application/json"}
    )
    assert code(response) == (400, "server.not-json")


def test_content_type_size_method_and_route(plain):
    assert code(resolve(plain, **{"content-type": "text/plain"})) == (415, "server.wrong-type")
    chunks = (b" " * 65536 for _ in range(MOST_BODY // 65536 + 1))
    long = plain.post("/api/resolve", content=chunks, headers={"content-type": "application/json"})
    assert code(long) == (413, "server.too-long")
    assert code(plain.get("/api/resolve")) == (405, "server.not-post")
    assert code(plain.post("/api/resolv", json={})) == (404, "step.misspelt")


@pytest.mark.parametrize("host", ["table.example", "127.0.0.1.example", "a@127.0.0.1", "192.0.2.7"])
def test_another_host_is_turned_away(plain, host):
    assert code(resolve(plain, host=host)) == (403, "server.wrong-host")


def test_another_origin_needs_cors(plain):
    assert resolve(plain, origin="http://127.0.0.1:8805").json()["ok"]
    assert code(resolve(plain, origin=FRIEND)) == (403, "server.wrong-origin")
    opened = client(cors=[FRIEND])
    assert resolve(opened, origin=FRIEND).headers["access-control-allow-origin"] == FRIEND
    assert code(resolve(opened, origin="null")) == (403, "server.wrong-origin")


def test_the_lan_needs_its_token():
    phone = client("192.0.2.7:8805", token="secret")
    for refused in (phone.get("/"), phone.get("/?token=wrong"), resolve(phone)):
        assert code(refused) == (403, "server.no-token")
    assert resolve(phone, authorization="Bearer secret").json()["ok"]
    assert phone.get("/?token=secret").headers["location"] == "/"
    assert resolve(phone).json()["ok"]


def test_the_page_has_a_content_security_policy(plain):
    assert plain.get("/").headers["content-security-policy"].startswith("default-src 'self'")


def begin(url, command, body, promised=None):
    """Send a request, and leave its reply unread."""
    address = urlsplit(url)
    caller = socket.create_connection((address.hostname, address.port))
    head = f"POST /api/{command} HTTP/1.1\r\nHost: {address.netloc}\r\n"
    head += f"Content-Type: application/json\r\nContent-Length: {promised or len(body)}\r\n\r\n"
    caller.sendall(head.encode() + body)
    return caller


def test_long_searches_hold_up_neither_a_quick_question_nor_ctrl_c(capfd):
    table = (Path(__file__).parents[2] / "benchmarks/bataille-40-units.yaml").read_text("utf-8")
    long = json.dumps({"scenario": table, "goal": "trade", "effort": 10}).encode()
    quick = {"game": "warmachine", "mat": 7, "pow": [17], "def": 13, "arm": 19, "boxes": 9}
    with serving() as server, ExitStack() as callers:
        searches = [callers.enter_context(begin(server.url, "plan", long)) for _ in range(2)]
        callers.enter_context(begin(server.url, "resolve", b"{", promised=99))
        assert httpx.post(f"{server.url}api/quick", json=quick, timeout=60, trust_env=False).json()[
            "ok"
        ]
        assert select.select(searches, [], [], 0)[0] == []
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
    assert "Traceback" not in capfd.readouterr().err


def test_a_new_server_answers_many_first_requests_at_once():
    commands = ["vocabulary", "resolve", "rule", "read", "save", "examples"]
    with serving() as server, ThreadPoolExecutor(len(commands)) as pool:

        def ask(command):
            body = {"scenario": DUEL} if command in ("resolve", "read", "save") else {}
            return httpx.post(f"{server.url}api/{command}", json=body, timeout=60, trust_env=False)

        assert [reply.json()["ok"] for reply in pool.map(ask, commands)] == [True] * len(commands)


def test_a_port_in_use_is_a_clear_error():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        flags = ["--no-browser", "--json", "--port", str(taken.getsockname()[1])]
        command = [sys.executable, "-m", "chargeline", "serve", *flags]
        done = subprocess.run(command, capture_output=True, timeout=60)
    assert (done.returncode, json.loads(done.stdout)["errors"][0]["code"]) == (2, "server.no-port")
