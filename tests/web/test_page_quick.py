"""The quick forms, by touch, on a phone, in Japanese."""

import re

import pytest
from playwright.sync_api import expect

from chargeline import service
from tests.web.player import PHONE
from tests.web.test_page_imports import SAMPLES

DEFENDER = {"def": 13, "arm": 18, "boxes": 16}


@pytest.fixture
def player(seat):
    seated = seat(phone=True, locale="ja-JP")
    yield seated
    widest = seated.page.locator(".sheet").evaluate("(sheet) => sheet.scrollWidth")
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
    player.press("MATを減らす", "POWを追加", "POW 2を減らす", "ARMを増やす")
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


def test_a_run_of_three_saved_attackers_takes_ten_taps_at_most(player):
    player.press("ブーストか追加か")
    player.unfold("スペシャルルール")
    for name, power in {"A": 12, "B": 15, "C": 18}.items():
        player.type("POW", power)
        player.type("この値をプロファイルとして保存", name)
    player.press("スタート")
    player.page.reload()

    player.press("ブーストか追加か", "A", "攻撃側を追加", "B", "攻撃側を追加", "C")
    names = [f"{i}. {name}" for i, name in enumerate("ABC", 1)]
    first, *then = (
        {"name": name, "mat": 7, "pow": [power], "focus": 2}
        for name, power in zip(names, (12, 15, 18), strict=True)
    )
    answer = service.answer("quick", {"game": "warmachine", **first, "then": then, **DEFENDER})
    expect(player.page.locator(".brief strong")).to_contain_text(f"{answer['approx']:.1%}")
    expect(player.page.locator(".run-tabs .chip")).to_have_text(names)


def test_an_imported_profile_fills_its_fields_and_outlives_its_import(player):
    player.upload("ファイルを開く", "army.json", (SAMPLES / "wardice.json").read_bytes())
    player.press("読み込む", "完了", "ブーストか追加か")
    player.unfold("スペシャルルール")
    picker = player.field("インポートしたプロファイルから")
    player.pick(
        "インポートしたプロファイルから",
        picker.locator("option", has_text="Pikemen").first.get_attribute("value"),
    )
    mat = int(player.field("MAT").input_value())
    player.press("MATを増やす")
    expect(player.field("MAT")).to_have_value(str(mat + 1))
    player.type("この値をプロファイルとして保存", "槍兵")
    player.press("MATを増やす")
    player.type("この値をプロファイルとして保存", "槍兵")
    player.press("元に戻す", "スタート")
    player.unfold("インポートしたプロファイル")
    player.press("「army.json」を削除", "ブーストか追加か", "槍兵")
    expect(player.field("MAT")).to_have_value(str(mat + 1))
    player.wait()
    expect(player.page.locator(".brief strong")).to_contain_text("%")


def test_a_missing_chart_row_is_typed_in_the_quick_form(player):
    player.press("方陣か踏み止まりか", "印刷されたチャートを入力")
    player.type("ほかの国籍", "ruritanian")
    for distance in "4321":
        player.field(re.compile(f"縦隊.*{distance}|{distance}.*縦隊")).fill("33 55")
        player.page.keyboard.press("Enter")
    player.press("閉じる")
    player.pick("国籍", "ruritanian")
    player.wait()
    expect(player.page.locator(".brief strong")).to_contain_text("%")
