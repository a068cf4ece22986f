"""An export imports back unchanged."""

import csv
from io import StringIO

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from appliance.decks.card import HollywoodCard, Part, PeopleCard, Prompt
from appliance.decks.reader import Unreadable
from appliance.decks.templates import TEMPLATES
from appliance.text import one_line
from tests.support.sheets import as_csv, causes, pairs, read

AWKWARD = [
    *("&amp;", "&lt;", "&#39;", "1234.0", "#N/A", "####", "AC|DC", "|", "\\", "\\|"),
    *("'", '"', ",", ", "),
    *("=", "-", "<b>", "</b>", "</p>", "<br>", '<img src="a">', "[sound:a]", "{{c1::a}}", "Ã©"),
    *("\ufffd", "True", "B", "What is Mars?", "Which of these", "Round 1", ";question;answer;"),
]  # fmt: skip
TEXTS = (
    st.lists(st.sampled_from(AWKWARD) | st.text(max_size=2), min_size=1, max_size=3)
    .map(lambda pieces: one_line("".join(pieces)))
    .filter(bool)
)


def cards_of(texts):
    """A card for each game, with one of these six texts in every place that holds text."""
    a, b, c, d, e, f = texts
    parts = (Part(a, b, (c, d), (e, f)), Part(f, a, wrong=(b,)))
    return {
        "people": [PeopleCard("SONG", parts, "", "", c, d, e), PeopleCard("TUBE", (Part(b, c),))],
        "hollywood": [HollywoodCard("double", 1, (Prompt(a, (b, c)), Prompt(d, (e,))), f, a)],
    }


@seed(1)
@given(st.lists(TEXTS, min_size=6, max_size=6, unique=True))
def test_whatever_can_be_typed_imports_back_unchanged(texts):
    for game, cards in cards_of(texts).items():
        assert read(as_csv(game, cards)).cards == cards


@pytest.mark.parametrize("text", ["&amp;", "1234.0", "#N/A", "AC|DC", "'#N/A", "True"])
def test_an_answer_that_an_import_would_tidy_or_refuse_comes_back(text):
    cards = [PeopleCard("SONG", (Part("What is it?", text),))]
    assert read(as_csv("people", cards)).cards == cards


def test_what_is_typed_into_a_template_is_still_tidied_and_checked():
    reading = read(as_csv("people", []) + "SONG,When?,1962.0\nSONG,Who?,#N/A")
    assert (pairs(reading), list(causes(reading))) == ([("When?", "1962")], [3])


def test_another_sheet_keeps_its_leading_apostrophes():
    assert pairs(read("question,answer\nWho?,'Tis Tom &amp; Sue")) == [("Who?", "'Tis Tom & Sue")]


@pytest.mark.parametrize("game", TEMPLATES)
def test_the_templates_read_as_they_were_written(game):
    assert tuple(read(as_csv(game, TEMPLATES[game])).cards) == TEMPLATES[game]


def test_an_exported_cell_never_runs_as_a_formula_and_imports_back_unchanged():
    texts = ("=1+1", "+44", "-40", "@home", "'=already", "'Tis", "''-")
    cards = [PeopleCard("SONG", (Part(f"{text} is what?", text, (text + "!",)),)) for text in texts]
    exported = as_csv("people", cards)
    assert not [
        cell for row in csv.reader(StringIO(exported)) for cell in row if cell[:1] in list("=+-@")
    ]
    assert read(exported).cards == cards


SCRAPS = st.sampled_from(
    [*',;\t\n"|?', "question", "answer", "a", "b", "2", "option 1", "kind", "&amp;", "'=", "\0"]
)


@given(
    st.binary()
    | st.lists(SCRAPS | st.text(max_size=3)).map("".join).map(lambda text: f"question,answer{text}")
)
def test_any_file_is_read_or_refused_and_whatever_is_read_survives_an_export(content):
    try:
        reading = read(content)
    except Unreadable as error:
        assert str(error)
    else:
        assert reading.cards or reading.problems
        assert not reading.cards or read(as_csv(reading.game, reading.cards)).cards == reading.cards


def test_each_parts_wrong_choices_go_through_an_export_and_leave_its_key_alone():
    parts = (Part("Who bakes?", "Gran", (), ("Pop", "Tom")), Part("What?", "Buns", (), ("Pies",)))
    card = PeopleCard("SONG", parts)
    exported = as_csv("people", [card])
    assert exported.splitlines()[0].endswith("difficulty,wrong,wrong2")
    assert read(exported).cards == [card]
    assert card.key == "Who bakes?\nGran\nWhat?\nBuns"
