"""The rule cards: one for each rulebook, and one for the box itself."""

from dataclasses import dataclass, field

from appliance.table.game_list import BookView, GamesView, RuleView

SHORT_CARD_LETTERS = 700

# A button, and what it does at some moment.
Presses = tuple[tuple[str, str], ...]

ANY_TIME: Presses = (
    ("star", "Takes what the box has just offered. After a yes-or-no question it means yes."),
    ("left", "After a yes-or-no question, no. Otherwise it steps back through the choices."),
    ("right", "Steps on through the choices."),
    (
        "back",
        "Takes back the mark just given. Otherwise it goes back, or opens the menu: "
        "Spell it, the scores, hear it again and undo.",
    ),
)
MARKING: Presses = (
    ("left", "At “Everyone right?”, nobody was."),
    ("right", "At “Everyone right?”, some were."),
    ("back", "Takes back the mark just given."),
)
IN_GAME: dict[str, Presses] = {
    "hollywood": (
        ("star", "Under the tune, answers. In a Speed Round, counts one."),
        ("back", "Under the tune, challenges."),
        ("left", "In a Speed Round, takes one off the count."),
    ),
    "people": (("right", "At “Star if no bets”, someone bets."), *MARKING),
    "people-reader": (
        ("star", "Takes the category, and then gives the answer."),
        ("right", "After the question, steps to calling time."),
    ),
    "quiz": MARKING,
    "timer": (("star", "Starts the tune, and starts it again after each answer."),),
}


@dataclass
class RuleCard:
    """One printed page. `buttons` is keyed by the heading of each group."""

    book: BookView
    pitch: str
    buttons: dict[str, Presses] = field(default_factory=lambda: {"In every game": ANY_TIME})

    @property
    def is_short(self) -> bool:
        """A short card is set in large type."""
        return sum(len(rule["text"]) for rule in self._rules()) < SHORT_CARD_LETTERS

    @property
    def has_rulings(self) -> bool:
        return any(rule["is_ruling"] for rule in self._rules())

    def _rules(self) -> list[RuleView]:
        return [rule for section in self.book["sections"] for rule in section["rules"]]


def rule_cards(games: GamesView) -> list[RuleCard]:
    """Games that share a rulebook share its card."""
    found: dict[str, RuleCard] = {}
    for game in games["games"]:
        if book := game["rules"]:
            card = found.setdefault(book["title"], RuleCard(book, game["pitch"]))
            if game["name"] in IN_GAME:
                card.buttons[game["title"]] = IN_GAME[game["name"]]
    return list(found.values())


def box_card(games: GamesView) -> RuleCard:
    """The rules of every game, and the buttons of the games that have no card of their own."""
    card = RuleCard(games["rules"], "Four buttons and a voice.")
    for game in games["games"]:
        if game["rules"] is None and game["name"] in IN_GAME:
            card.buttons[game["title"]] = IN_GAME[game["name"]]
    return card
