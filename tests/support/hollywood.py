"""Steps of Hollywood with teams. Ada plays for Gold and Ben for Silver; Gold draws first."""

from tests.support.box import hollywood_card

BOATS, TRAINS = (prompt.question for prompt in hollywood_card("double").prompts)


def deal(box, *card, **more):
    box.stack(hollywood_card(*card, **more))
    box.join("Ada", "Ben")
    box.act("Ada", "first", "Gold")
    box.act("Ada", "start", "hollywood")


def start_card(box, *card, **more):
    deal(box, *card, **more)
    box.press("star")


def answer(box, times=1):
    for _ in range(times):
        box.wait(0.5)
        box.press("star")


def give_card(box, team, next_back):
    box.press("star")
    answer(box, times=1 if box.view()["turn"] == team else 2)
    box.run_out()
    box.press("star")
    if not box.view()["winner"]:
        box.stack(hollywood_card(back=next_back))
        box.press("star")


def cards(box):
    return box.side("Gold")["cards"], box.side("Silver")["cards"]
