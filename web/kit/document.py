"""The kit as one page of HTML, drawn from the game's own data."""

import hashlib
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from appliance.table.game_list import games_view
from web.icons import ICONS
from web.kit import art, cards, layout
from web.kit.board import board_view

FOLDER = Path(__file__).parent


@cache
def html() -> str:
    board, games = board_view(), games_view()
    templates = Environment(
        loader=FileSystemLoader(FOLDER / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(art=art, icons=ICONS, layout=layout, board=board)
    return templates.get_template("kit.html").render(
        places=layout.places(board["track"]),
        cards=cards.rule_cards(games),
        box_card=cards.box_card(games),
    )


def css() -> str:
    return "".join(path.read_text(encoding="utf-8") for path in sorted(FOLDER.glob("css/*.css")))


def edition() -> str:
    """A digest of all that is printed. The ready PDF carries it, so that a stale one shows."""
    return hashlib.sha256((html() + css()).encode()).hexdigest()[:12]
