"""The quick forms, by touch, on a phone, in Japanese."""

import pytest
from playwright.sync_api import expect

from chargeline import service
from tests.web.player import PHONE, seated


@pytest.fixture
def player(browser, server):
    with seated(browser, server, phone=True, locale="ja-JP") as seat:
        yield seat
        widest = seat.page.locator(".sheet").evaluate("(sheet) => sheet.scrollWidth")
        assert widest <= PHONE["viewport"]["width"]


def shows(player, **flags):
    answer = service.answer("quick", {"lang": "ja", **flags})
    expect(player.page.locator(".brief strong")).to_contain_text(f"{answer['approx']:.1%}")
    expect(player.page.locator(".brief")).to_contain_text(answer["advice"][0]["text"])
    return answer


def test_boost_or_buy(player):
    start = {
        "game": "warmachine",
        "mat": 7,
        "pow": [17],
        "focus": 2,
        "def": 13,
        "arm": 18,
        "boxes": 16,
    }
    player.press("ブーストか追加か")
    shows(player, **start)
    player.press("MATを減らす", "ウェポンを追加", "POW 2を減らす", "ARMを増やす")
    changed = {**start, "mat": 6, "pow": [17, 16], "arm": 19}
    shows(player, **changed)

    player.unfold("スペシャルルール")
    player.press("ウェポンマスター")
    player.type("この値をプロファイルとして保存", "スレイヤー")
    player.press("MATを減らす")
    player.page.reload()
    shows(player, **{**changed, "mat": 5, "weapon-master": True})
    player.press("スレイヤー")
    shows(player, **{**changed, "weapon-master": True})


def test_square_or_stand(player):
    player.press("方陣か踏み止まりか", "距離（HEX）を減らす", "重騎兵", "士気を減らす")
    player.pick("国籍", "austrian")
    flags = {"chart": "austerlitz", "nation": "austrian", "formation": "column", "morale": 26}
    answer = shows(player, game="bataille", distance=3, cavalry="heavy", **flags)
    courses = player.page.locator(".answer .bars:not(.outcomes) span")
    expect(courses).to_have_text([course["label"]["text"] for course in answer["courses"]])
    assert len(answer["courses"]) == 4
