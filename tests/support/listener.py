"""A table with no phones and no screen: it goes only by what the box says and its lamps show."""

import re

MOST_PRESSES = 3000
ANSWERS_A_CARD = (1, 5)


def step_to(box, words, button="right"):
    for _ in range(70):
        box.press(button)
        if re.search(words, box.said[-1]):
            return
    raise AssertionError(f"The box never said {words!r}")


def choose(box, *path):
    for words in path:
        if not re.search(words, box.said[-1].rpartition(": ")[2]) or "?" in box.said[-1]:
            step_to(box, words)
        box.press("star")


def choose_from_menu(box, *path):
    box.press("back")
    choose(box, *path)


def winner_heard(box):
    won = re.search(r"^(.*) wins the game!$", "\n".join(box.said[-6:]), re.MULTILINE)
    return won and won[1]


class Listener:
    """Answers each prompt as a table would. A third of opponents bet, and half are right."""

    def __init__(self, box, random, *, is_fussy=False):
        self.box, self.random = box, random
        self.is_fussy = is_fussy  # picks any bet and category, and not the one that is offered
        self.bettors, self.marks = [], []

    def play(self):
        """Returns the winners' names."""
        for _ in range(MOST_PRESSES):
            if (view := self.box.view())["is_over"]:
                return view["winners"]
            self.answer()
        raise AssertionError("Nobody won")

    def answer(self):
        prompt = self.box.said[-1]
        if re.search(r"Star to start|(Gold|Silver) answers first", prompt):
            self._play_card()
        elif "pick" in self.box.offers():
            self._take_choice()
        elif "Star if no bets" in prompt:
            self._decide_side_bets()
        elif re.search(r"^\w+, (bet )?\d\?", prompt):
            self._side_bet()
        elif "Everyone right?" in prompt:
            self._decide_marks()
        elif re.search(r"(were you|,) right\?", prompt):
            is_right = self.marks.pop(0) if self.marks else self._toss()
            self.box.press("star" if is_right else "left")
        elif re.search(r"[Bb]et \d|category|^On |^Ask |Who gave", prompt):
            self._pick(may_vary="Which category" in prompt or self.is_fussy)
        elif "choose" in self.box.offers() and self._toss():
            self.box.press("right")
            if "choose" in self.box.offers():  # a Speed Round's other question has only been read
                self.box.press("star")
        else:
            self.box.press("star")

    def _toss(self):
        return self.random.random() < 0.5

    def _take_choice(self):
        """Half are right, as on paper."""
        action = next(a for a in self.box.loop.feed.latest.actions("box") if a.name == "pick")
        game = self.box.table.game
        answers = {part.answer for part in getattr(game, "question", game).card.parts}
        knows = self._toss()
        self.box.press(next(o.button for o in action.options if (o.value in answers) == knows))

    def _pick(self, may_vary):
        """By the shorter way round, if the menu holds nothing but the choices."""
        count = len(next(iter(self.box.offers().values())))
        steps = self.random.randrange(count) if may_vary and count == 6 else 0
        for _ in range(min(steps, count - steps)):
            self.box.press("right" if steps <= count // 2 else "left")
        self.box.press("star")

    def _decide_side_bets(self):
        view = self.box.view()
        undecided = [side for side in view["sides"] if side["bet"] is None and side["chips"]]
        self.bettors = [self.random.random() < 1 / 3 for _ in undecided]
        self.box.press("right" if any(self.bettors) else "star")

    def _side_bet(self):
        if not self.bettors.pop(0):
            self.box.press("left")
            return
        bets = len(self.box.offers()["bet"]) - 1
        for _ in range(self.random.randrange(min(bets, 3)) if self.is_fussy else 0):
            self.box.press("right")
        self.box.press("star")

    def _decide_marks(self):
        rows = self.box.view()["reveal"]["sides"]
        marks = [self._toss() for row in rows if row["verdicts"]]
        if len(set(marks)) > 1:
            self.marks = marks
            self.box.press("right")
        else:
            self.box.press("star" if marks[0] else "left")

    def _play_card(self):
        box = self.box
        for _ in range(1 + self.random.randint(*ANSWERS_A_CARD)):
            box.press("star")
            box.wait(1)
        while box.lamp("star") < 1:
            box.wait(1)


def play_by_ear(box, random):
    """Returns the winner's name, as announced."""
    Listener(box, random, is_fussy=True).play()
    return winner_heard(box)
