"""Hollywood without teams."""

import pytest

from tests.support.box import hollywood_card


@pytest.fixture
def solo(box):
    box.stack(hollywood_card())
    box.join("Ada", "Ben", "Cleo")
    box.act("Ada", "first", "Ada")
    box.act("Ada", "start", "hollywood-solo")
    box.act("Ada", "star")
    return box


def answers(box, *players):
    for player in players:
        box.act(player, "star")
    box.run_out()


def test_anyone_may_answer_several_times_running_and_the_last_answer_takes_the_card(solo):
    answers(solo, "Ben", "Cleo", "Cleo")
    assert len(solo.speaker.tunes) == 4
    solo.act("Ada", "verdict", "stands")
    assert solo.side("Cleo")["cards"] == [1]


def test_after_a_press_on_the_box_the_table_names_the_player(solo):
    solo.press("star")
    solo.run_out()
    assert "verdict" not in solo.offers("Ada")
    solo.act("Ada", "answerer", "Ben")
    solo.press("star")
    assert solo.side("Ben")["cards"] == [1]


def test_nobody_can_name_themselves_without_another_player(solo):
    solo.press("star")
    solo.run_out()
    solo.act("Ben", "answerer", "Ben")
    assert solo.view()["last_answer"] is None
    solo.agree("Cleo")
    assert solo.view()["last_answer"] == "Ben"


def test_a_rejected_last_answer_passes_the_card_to_the_answer_before_it(solo):
    answers(solo, "Ben", "Cleo")
    solo.act("Cleo", "verdict", "rejected")
    solo.act("Cleo", "verdict", "stands")
    assert [side["cards"] for side in solo.view()["sides"]] == [[], [1], []]


@pytest.mark.parametrize(("players", "verdict"), [((), "stands"), (("Ben",), "rejected")])
def test_with_no_acceptable_answer_nobody_takes_the_card(solo, players, verdict):
    answers(solo, *players)
    solo.act("Ben", "verdict", verdict)
    assert solo.view()["result"]["taker"] is None


def test_drawing_goes_round_the_table_until_someone_has_seven_cards(solo):
    drawers = []
    while True:
        drawers.append(solo.view()["drawer"])
        answers(solo, "Ben")
        solo.press("star")
        if solo.view()["winner"]:
            break
        solo.press("star")
        solo.press("star")
    assert drawers == ["Ada", "Ben", "Cleo"] * 2 + ["Ada"]
    assert solo.view()["winner"] == "Ben"


@pytest.mark.parametrize(
    ("option", "kinds"), [("double", {"single", "double"}), ("skip", {"single"})]
)
def test_speed_round_cards_are_left_out_or_played_as_doubles(box, option, kinds):
    box.stack(hollywood_card("speed"), hollywood_card())
    box.join("Ada", "Ben")
    box.act("Ada", "speed_cards", option)
    box.act("Ada", "start", "hollywood-solo")
    seen = set()
    for _ in range(4):
        seen.add(box.view(box.view()["turn"])["card"]["kind"])
        box.act("box", "undo")
    assert seen == kinds


@pytest.mark.parametrize("leaver", ["Ada", "Ben"])
@pytest.mark.parametrize("is_time_up", [False, True])
def test_the_card_stays_in_play_when_its_drawer_or_an_earlier_answerer_leaves(
    solo, leaver, is_time_up
):
    for player in ("Ben", "Cleo"):
        solo.act(player, "star")
    if is_time_up:
        solo.run_out()
    solo.act("box", "drop", leaver)
    if not is_time_up:
        solo.run_out()
    solo.act("box", "verdict", "stands")
    assert solo.side("Cleo")["cards"] == [1]


def test_when_the_last_answerer_leaves_the_card_passes_to_the_answer_before(solo):
    answers(solo, "Cleo", "Ben")
    solo.act("box", "drop", "Ben")
    assert solo.view()["last_answer"] == "Cleo"


@pytest.mark.parametrize(
    "moves", [[("verdict", "undecided")], [("verdict", "stands"), ("undo",), ("undo",)]]
)
def test_a_card_that_is_discarded_or_voided_keeps_no_rally(solo, moves):
    answers(solo, "Ben", "Cleo", "Ben")
    for move in moves:
        solo.act("box", *move)
    assert solo.table.game.feats() == []
