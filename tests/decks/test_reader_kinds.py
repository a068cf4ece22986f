"""Flash cards, workbooks and files that are no table; and a report that names all that is left."""

import datetime
import json
import zipfile
from io import BytesIO

import openpyxl
import pytest

from appliance.decks.card import HollywoodCard, Part, PeopleCard, Prompt
from appliance.decks.reader import UnclearColumns, Unreadable
from appliance.decks.reader.formats import shown
from tests.support.sheets import HEADER, as_csv, headings, pairs, read, workbook

CARDS = [("Who bakes?", "Gran"), ("Who snores?", "Pop")]


def ods(*rows, before=""):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "style", "table", "text")
    )
    table = f'<table:table table:name="Quiz">{"".join(rows)}</table:table>'
    with zipfile.ZipFile(content := BytesIO(), "w") as archive:
        archive.writestr("content.xml", f"<office:body {spaces}>{before}{table}</office:body>")
    return content.getvalue()


def ods_row(*cells, repeated=1):
    filled = "".join(f"<table:table-cell><text:p>{c}</text:p></table:table-cell>" for c in cells)
    rest = '<table:table-cell table:number-columns-repeated="16000"/>'
    return (
        f'<table:table-row table:number-rows-repeated="{repeated}">{filled}{rest}</table:table-row>'
    )


FORMS = {
    "ods": ods(
        ods_row("Question", "Answer"),
        ods_row("Who<text:s/><text:span>bakes</text:span>?", "Gran"),
        ods_row(repeated=1_000_000),
        ods_row(*CARDS[1]),
    ),
    "anki": "#separator:tab\n#guid column:1\n#tags column:4\n"
    "x1\tWho bakes?\tGran\thome\nx2\tWho snores?\tPop\t",
    "html": "Front\tBack\nWho <b>bakes</b>?\t<div>Gran</div>\nWho<br>snores?\tPop[sound:p.mp3]",
    "answer first": "Gran\tWho bakes?\nPop\tWho snores?",
    "markdown": "| Question | Answer |\n|:--|--:|\n| Who bakes? | Gran |\n| Who snores? | Pop |",
    "fenced json": f"```json\n{json.dumps([{'q': q, 'a': a} for q, a in CARDS])}\n```",
    "json lines": "\n".join(json.dumps({"q": q, "a": a}) for q, a in CARDS),
    "rows in quotes": '"question,answer"\n"Who bakes?,Gran"\n"Who snores?,Pop"',
    "a form": "Time,Your question,What is the answer?\n1,Who bakes?,Gran\n2,Who snores?,Pop",
    "french": "Question;Bonne réponse\nWho bakes?;Gran\nWho snores?;Pop",
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_cards(form):
    reading = read(FORMS[form])
    assert (pairs(reading), reading.problems) == (CARDS, [])


def test_a_hidden_sheet_is_passed_over():
    book = openpyxl.load_workbook(
        BytesIO(workbook(Old=[HEADER, CARDS[1]], Quiz=[HEADER, CARDS[0]]))
    )
    book.active, book["Old"].sheet_state = 1, "hidden"
    book.save(xlsx := BytesIO())
    hidden = (
        '<style:style style:name="ta2">'
        '<style:table-properties table:display="false"/></style:style>'
        '<table:table table:name="Old" table:style-name="ta2">'
        f"{ods_row(*HEADER)}{ods_row(*CARDS[1])}</table:table>"
    )
    for content in (xlsx.getvalue(), ods(ods_row(*HEADER), ods_row(*CARDS[0]), before=hidden)):
        reading = read(content)
        assert pairs(reading) == CARDS[:1]
        assert 'Sheet "Old" is hidden, and was passed over.' in reading.notices


@pytest.mark.parametrize("hints", [{}, {"columns": {"question": "A", "answer": "B"}}])
def test_two_columns_with_no_heading_lose_no_card(hints):
    cards = [("Gran's town", "Ely, Cambs"), ("Pop's best game", "Clue"), ("Our dog", "Rex, sr")]
    assert pairs(read("\n".join(map("\t".join, cards)), **hints)) == cards


@pytest.mark.parametrize(
    "text",
    [
        "Q: Who bakes?\nA: Gran\n\nQ: In May, who sings?\nA: Pop",
        "1. Who bakes? Smith, Gran\n2. Who sings? Smith, Pop",
        "Who bakes?\nGran\nWho sings?\nPop, Nan",
        "Who bakes? {=Gran ~Pop}",
        "<html><table><tr><td>Who bakes?,Gran",
    ],
)
def test_what_is_not_a_table_is_refused_in_those_words(text):
    with pytest.raises(Unreadable, match="not a table"):
        read(text)


def test_nothing_is_taken_when_most_rows_are_bad():
    reading = read("question,answer\nWho bakes?,Gran\nWho hums?,\nWho sings?,")
    assert (reading.cards, [problem.row for problem in reading.problems]) == ([], [3, 4, 0])
    assert (reading.rows_left_out, "2 of 3" in reading.problems[-1].message) == (3, True)


def test_rows_that_need_a_picture_are_listed_and_are_no_sign_of_a_wrong_reading():
    rows = 'Who?<img src="a.jpg">,Tom,\n{{c1::Pop}} hums,often,\nWho is this?,Sue,b.jpg'
    reading = read(f"question,answer,image\nWho bakes?,Gran,\n{rows}")
    assert (pairs(reading), [each.row for each in reading.problems]) == (CARDS[:1], [3, 4, 5])


def test_an_answer_over_several_lines_is_never_cut_short():
    reading = read("Who came?\tTom\nSue\nWho bakes?\tGran")
    assert (pairs(reading), [each.row for each in reading.problems]) == (CARDS[:1], [1, 2])


def test_an_open_quote_does_not_swallow_the_rows_up_to_the_next_quote():
    reading = read('question,answer\n"Who hums?,Tom\nWho bakes?,Gran\nHow tall is Bo?,52"')
    assert len(reading.cards) == 3


def test_quotes_that_were_not_doubled_stay_in_their_cell():
    reading = read('question,answer\n"In "Up", who flies?",Carl')
    assert pairs(reading) == [('In "Up", who flies?', "Carl")]


def test_bars_in_a_list_are_not_taken_for_the_delimiter():
    assert pairs(read("question,answer,accept\nWho bakes?,Gran,x|b|c|d|e")) == CARDS[:1]


def test_the_keys_of_json_are_never_a_card():
    with pytest.raises(UnclearColumns):
        read(json.dumps(dict(CARDS)))


def test_half_an_emoji_in_json_does_no_harm():
    assert len(read(r'[{"question": "Who? \ud83d", "answer": "Bo", "\ud83d": 1}]').cards) == 1


def test_titles_and_unused_columns_are_named():
    notices = " ".join(
        read("Our quiz\nQuestion,Answer,Question,Answer\nWho?,Bo,Why?,Fun,e").notices
    )
    assert "Our quiz" in notices
    assert 'C "Question", D "Answer", E' in notices


@pytest.mark.parametrize("header", ["question,answer", "answer,question"])
def test_a_jeopardy_clue_is_the_question(header):
    reading = read(f"{header}\nShe bakes on Sundays,Who is Gran?")
    assert pairs(reading) == [("She bakes on Sundays", "Gran")]


def test_a_file_that_is_not_unicode_names_its_encoding():
    content = "question,answer\nWho bakes?,Zoë"
    assert any("1252" in notice for notice in read(content.encode("cp1252")).notices)
    assert pairs(read(content.encode("mac-roman"), encoding="mac-roman"))[0][1] == "Zoë"


def test_unclear_columns_can_be_settled_by_picking_from_the_errors_data():
    text, picked = "B,Riddle,Who,Hint\n1,Who bakes?,Gran,Old?\n2,Who snores?,Pop,Loud?", {}
    for role, heading, first in (("question", "Riddle", "Who bakes?"), ("answer", "Who", "Gran")):
        with pytest.raises(UnclearColumns) as caught:
            read(text, columns=picked)
        column = next(each for each in caught.value.columns if each.heading == heading)
        assert (caught.value.role, column.cells[0]) == (role, first)
        picked[role] = column.key
    assert pairs(read(text, columns=picked)) == CARDS


def test_a_category_that_is_none_of_the_six_becomes_the_heading():
    cards = read("question,answer,category\nA?,b,Our trips\nC?,d,Music\nE?,f,chatter").cards
    expected = [("CHATTER", "Our trips"), ("SONG", ""), ("CHATTER", "")]
    assert [(card.category, card.heading) for card in cards] == expected


@pytest.mark.parametrize(
    ("game", "card", "last_columns"),
    [
        ("people", PeopleCard("SONG", (Part("Is <b>x</b> bold?", "<br>"),)), "era,difficulty"),
        ("people", PeopleCard("CHATTER", (Part("Who?", "Sian"),), "", "", "Us", "shan", "Bo"),
         "difficulty,say,heading,writer"),
        ("hollywood", HollywoodCard("single", 2, (Prompt("Name pets."),), writer="Bo"),
         "rule2,writer"),
    ],
)  # fmt: skip
def test_an_export_has_only_the_optional_columns_in_use_and_imports_back(game, card, last_columns):
    exported = as_csv(game, [card])
    assert exported.splitlines()[0].endswith(last_columns)
    assert read(exported).cards == [card]


@pytest.mark.parametrize(
    ("value", "style", "text"),
    [
        (1.5, "# ?/?", "1 1/2"),
        (0.125, "0.00", "0.13"),
        (-1234.5, '"$"#,##0.00_);[Red]("$"#,##0.00)', "-$1,234.50"),
        (1200, "#,##0\\ [$€-407]", "1,200 €"),
        (5, '0.0# "km"', "5.0 km"),
        (0.256, "0.0%", "25.6%"),
        (12, "@", "12"),
        (5551234, "###-####", "5551234"),
        (2500, '[>999999]0.0,,"M";0', "2500"),
        (5, 'General" km"', "5 km"),
        (datetime.time(16, 45), 'hh"h"mm', "16:45"),
        (
            datetime.datetime(1941, 3, 5),
            '[$-F800]dddd", "mmmm" "d", "yyyy',
            "Wednesday, March 5, 1941",
        ),
        (
            datetime.datetime(1941, 3, 5, 16, 45),
            'dd"/"mm"/"yyyy" "h":"mm" "am/pm',
            "March 5, 1941 4:45 PM",
        ),
        (1_500_000, '0.0,,"M"', "1.5M"),
        (1_500_000, "#,##0,", "1,500"),
        (123456789012345, "General", "123456789012345"),
        (datetime.time(16, 45), 'h":"mm" "am/pm', "4:45 PM"),
        (datetime.timedelta(hours=26, minutes=5), "[HH]:MM:SS", "26:05:00"),
        (datetime.timedelta(seconds=9.58), "mm:ss.00", "00:09.58"),
        (datetime.timedelta(hours=26, minutes=5), "[h]:mm", "26:05"),
        (datetime.timedelta(seconds=65), "[mm]:ss", "01:05"),
        (datetime.time(0, 5), "h:mm AM/PM", "12:05 AM"),
        (datetime.datetime(1999, 12, 31), "dddd", "Friday"),
        (datetime.datetime(1815, 6, 18), "d mmmm yyyy", "18 June 1815"),
        (datetime.datetime(1984, 3, 1), "mmm-yy", "March 1984"),
        (datetime.datetime(1984, 3, 1, 9, 30), "m/d/yy h:mm", "March 1, 1984 9:30"),
    ],
)
def test_a_number_is_read_by_its_format(value, style, text):
    assert shown(value, style) == text


QUIZZES = {
    "a column": "Round,Question,Answer\nMusic,Z?,z\nMusic,Y?,y\nOur trips,X?,x",
    "merged cells": "Round,Question,Answer\nMusic,Z?,z\n,Y?,y\nOur trips,X?,x",
    "heading rows": "Question,Answer\nMusic,\nZ?,z\nY?,y\n\nOur trips,\nX?,x",
    "beside numbers": "No,Question,Answer\nMusic,,\n1,Z?,z\n2,Y?,y\nOur trips,,\n1,X?,x",
    "a header each": "Music\nQuestion,Answer\nZ?,z\nY?,y\nOur trips\nQuestion,Answer\nX?,x",
    "a paste": "Music\t\nZ?\tz\nY?\ty\nOur trips\t\nX?\tx",
    "json": '{"rounds": [{"name": "Music", "cards": [{"q": "Z?", "a": "z"},'
    '{"q": "Y?", "a": "y"}]},'
    '{"name": "Our trips", "cards": [{"q": "X?", "a": "x"}]}]}',
    "worksheets": workbook(
        **{"Music": [HEADER, ("Z?", "z"), ("Y?", "y")], "Our trips": [HEADER, ("X?", "x")]}
    ),
}


@pytest.mark.parametrize("form", QUIZZES)
def test_a_quiz_keeps_its_order_and_its_rounds(form):
    reading = read(QUIZZES[form])
    assert (pairs(reading), reading.problems) == ([("Z?", "z"), ("Y?", "y"), ("X?", "x")], [])
    assert headings(reading) == ["Music", "Music", "Our trips"]
    assert [card.category for card in reading.cards] == ["SONG", "SONG", "CHATTER"]


@pytest.mark.parametrize(
    ("text", "heading"),
    [
        ("Round,Question,Answer\n2,Who?,Bo", "Round 2"),
        ("Round,Topic,Question,Answer\n2,Pets,Who?,Bo", "Round 2: Pets"),
        ("Round 2,Pets\nWho?,Bo", "Round 2: Pets"),
        ("Round 2 - Pets we have had\nWho?, Bo\nWhy?, Fun", "Round 2 - Pets we have had"),
        ("Our quiz\nQuestion,Answer\nWho?,Bo", ""),
        ("Question,Answer\nRound fruit,Orange\nWho?,Bo", ""),
    ],
)
def test_a_rounds_heading(text, heading):
    assert headings(read(text))[0] == heading


def test_a_question_with_no_answer_is_not_a_round():
    reading = read("Question,Answer\nWho?,Bo\nName the oldest of our cats,\nWhy?,Fun")
    assert (headings(reading), [each.row for each in reading.problems]) == (["", ""], [3])


def test_headings_and_categories_may_be_in_full_width_letters():
    assert read("Ｔｏｐｉｃ,question,answer\nＭｕｓｉｃ,Who?,Bo").cards[0].category == "SONG"
