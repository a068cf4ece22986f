"""The rule cards: one for each game or shared rulebook, and one for the box itself."""

from dataclasses import dataclass, field

from appliance.games.about import ButtonMeanings
from appliance.games.catalogue import GAMES
from appliance.table.game_list import BookView, GameEntryView, GamesView, RuleView

SHORT_CARD_LETTERS = 700

ANY_TIME: ButtonMeanings = (
    ("star", "Takes what the box has just offered. After a yes-or-no question it means yes."),
    ("left", "After a yes-or-no question, no. Otherwise it steps back through the choices."),
    ("right", "Steps on through the choices."),
    (
        "back",
        "Takes back the mark just given. Otherwise it goes back, or opens the menu: "
        "Spell it, the scores, hear it again and undo.",
    ),
)
NO_RULES: RuleView = {"text": "The box and the phones say what to do.", "is_ruling": False}


@dataclass
class RuleCard:
    """One printed page. `buttons` is keyed by the heading of each group."""

    book: BookView
    pitch: str
    buttons: dict[str, ButtonMeanings] = field(default_factory=lambda: {"In every game": ANY_TIME})

    @property
    def is_short(self) -> bool:
        """A short card is set in large type."""
        return sum(len(rule["text"]) for rule in self._rules()) < SHORT_CARD_LETTERS

    @property
    def has_rulings(self) -> bool:
        return any(rule["is_ruling"] for rule in self._rules())

    def add_buttons(self, game: GameEntryView) -> None:
        """List what this game says that its buttons do, if it says anything."""
        if presses := GAMES[game["name"]].about.buttons:
            self.buttons[game["title"]] = presses

    def _rules(self) -> list[RuleView]:
        return [rule for section in self.book["sections"] for rule in section["rules"]]


def rule_cards(games: GamesView) -> list[RuleCard]:
    """Games that share a rulebook share its card."""
    found: dict[str, RuleCard] = {}
    for game in games["games"]:
        if not _is_on_box_card(game):
            book = game["rules"] or _stand_in_book(game)
            card = found.setdefault(book["title"], RuleCard(book, game["pitch"]))
            card.add_buttons(game)
    return list(found.values())


def box_card(games: GamesView) -> RuleCard:
    """The rules of every game, and the buttons of the games that have no card of their own."""
    card = RuleCard(games["rules"], "Four buttons and a voice.")
    for game in filter(_is_on_box_card, games["games"]):
        card.add_buttons(game)
    return card


def _is_on_box_card(game: GameEntryView) -> bool:
    """One button and no rules are too little for a page."""
    return game["rules"] is None and GAMES[game["name"]].about.needs_only_star


def _stand_in_book(game: GameEntryView) -> BookView:
    return {"title": game["title"], "sections": [{"heading": "How to play", "rules": [NO_RULES]}]}
