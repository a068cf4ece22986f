"""Files as people really save them."""

import csv
import datetime
import json
import zipfile
from io import BytesIO

import openpyxl
import pytest

from appliance.decks.reader import Unreadable
from tests.support.sheets import HEADER, causes, delimited, pairs, read, workbook

CARDS = [
    ("Where was Grandma born?", "Orléans"),
    ("When did she meet Grandpa, roughly?", "1962"),
    ('Who calls her "Duchess"; and why not?', "Zoë’s dad"),
]

CLEAN = delimited([HEADER, *CARDS])
RECORDS = [dict(zip(HEADER, card, strict=True)) for card in CARDS]
FORMS = {
    "clean": CLEAN,
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": delimited([HEADER, *CARDS], "\t", "\r\n").encode("utf-16"),
    "utf-16 without a mark": CLEAN.encode("utf-16-be"),
    "windows-1252": CLEAN.encode("cp1252"),
    "semicolons": delimited([HEADER, *CARDS], ";"),
    "declared separator": "sep=;\n" + delimited([HEADER, *CARDS], ";"),
    "tabs": delimited([HEADER, *CARDS], "\t"),
    "old mac lines": delimited([HEADER, *CARDS], ending="\r"),
    "all quoted": delimited([HEADER, *CARDS], quoting=csv.QUOTE_ALL),
    "title rows": "Grandma's quiz, 2026\nQuestions\n\n" + CLEAN,
    "empty rows": delimited([HEADER, (), CARDS[0], ("", " "), *CARDS[1:], ()]),
    "ragged rows": delimited([(*HEADER, "notes"), CARDS[0], (*CARDS[1], "", "x"), CARDS[2]]),
    "header again": delimited([HEADER, CARDS[0], HEADER, *CARDS[1:]]),
    "any case": delimited([(" QUESTION ", "Answer:"), *CARDS]),
    "synonyms": delimited([("Clue", "Correct Answer"), *CARDS]),
    "other order": delimited([("answer", "question"), *(card[::-1] for card in CARDS)]),
    "numbered": delimited([("Question #", *HEADER), *((n, *c) for n, c in enumerate(CARDS))]),
    "numbers headed Q": delimited(
        [("Question", "Question text", "Answer"), *((n, *c) for n, c in enumerate(CARDS))]
    ),
    "no header": delimited(CARDS),
    "a year as a float": CLEAN.replace("1962", "1962.0"),
    "a line break in a cell": CLEAN.replace("Grandpa, ", "Grandpa,\n"),
    "entities": CLEAN.replace("é", "&eacute;"),
    "xlsx": workbook(
        Quiz=[
            ("Our quiz",),
            (),
            (None, *HEADER),
            *((None, q, int(a) if a.isdigit() else a) for q, a in CARDS),
        ]
    ),
    "xlsx with notes first": workbook(Notes=[("Read me",)], Quiz=[HEADER, *CARDS]),
    "json": json.dumps(RECORDS),
    "json by key": json.dumps(dict(zip("xyz", RECORDS, strict=True))),
    "json in rounds": json.dumps(
        {"name": "Quiz", "by": "Tom", "questions": {"one": RECORDS[:1], "two": RECORDS[1:]}}
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_cards_as_a_clean_file(form):
    reading = read(FORMS[form])
    assert (pairs(reading), reading.problems) == (CARDS, [])


def test_cells_are_read_as_the_spreadsheet_shows_them():
    book = openpyxl.Workbook()
    for row in (HEADER, ("Born?", datetime.date(1941, 3, 5)), ("Share?", 0.5), ("Agent?", 7)):
        book.active.append(row)
    book.active["B3"].number_format, book.active["B4"].number_format = "0%", "000"
    book.save(content := BytesIO())
    assert [answer for _, answer in pairs(read(content.getvalue()))] == [
        "March 5, 1941",
        "50%",
        "007",
    ]


def test_every_sheet_is_read_and_its_name_is_its_category():
    content = workbook(Music=[HEADER, CARDS[0]], Sport=[HEADER, CARDS[1], ("No answer?",)])
    reading = read(content)
    assert [card.category for card in reading.cards] == ["SONG", "JOCKS"]
    assert causes(reading) == {3: 'sheet "Sport": there is no answer'}
    assert pairs(read(content, sheet="music")) == CARDS[:1]


def test_a_bad_row_is_reported_with_its_number_and_cause_while_the_good_rows_come_in():
    rows = [
        "question,answer",
        "Who bakes?,Gran",
        "Who snores?,",
        "",
        ",Pop",
        "Who said hello,world?,Tom, Sue",
        "How far is the zoo?,1,000",
        "Who sums?,#REF!",
        '"Who opened a quote?,Sue',
        '"Who said "hi"?","Max"',
        "Who bakes?,Gran",
        '"Who hums, daily?",Pop',
        '"Help!" is whose song?,Nan',
    ]
    reading = read("\n".join(rows))
    assert pairs(reading) == [
        ("Who bakes?", "Gran"),
        ('"Who opened a quote?', "Sue"),
        ('Who said "hi"?', "Max"),
        ("Who hums, daily?", "Pop"),
        ('"Help!" is whose song?', "Nan"),
    ]
    assert reading.problems[0].text == "Who snores?"
    expected = {3: "no answer", 5: "no question", 6: "comma", 7: "comma", 8: "#REF!", 11: "row 2"}
    assert causes(reading).keys() == expected.keys()
    assert all(words in causes(reading)[row] for row, words in expected.items())


@pytest.mark.parametrize(
    ("text", "complaint", "hints"),
    [
        (
            "Riddle,Who,Hint\nWho bakes?,Gran,Is she old?",
            r'"Riddle".*"Who".*--question',
            {"question": "Riddle", "answer": "b"},
        ),
        ("Question,Who\nWho bakes?,Gran", r'"Who".*--answer', {"answer": "who"}),
        ("Question,Answer,Answer\nWho bakes?,Pop,Gran", r"B .*, C .*--answer", {"answer": "3"}),
        ("Why?,Who bakes?,Gran", "--no-header", {"question": "B", "answer": "C"}),
    ],
)
def test_unclear_columns_are_named_with_the_option_that_settles_them(text, complaint, hints):
    with pytest.raises(Unreadable, match=complaint):
        read(text)
    assert pairs(read(text, columns=hints)) == [("Who bakes?", "Gran")]


def test_a_quiz_that_calls_its_clues_answers_is_not_read_backwards():
    rows = [
        (f"Cousin {n}", f"This cousin once fell into the pond number {n} at the farm")
        for n in range(4)
    ]
    with pytest.raises(Unreadable, match="--question B --answer A"):
        read(delimited([HEADER, *rows]))


def test_hollywood_cards_need_only_a_prompt():
    reading = read("Prompt\nName movies with a dog, or a cat.\nName sad movies.", game="hollywood")
    assert [(card.kind, card.back, card.prompts[0].question) for card in reading.cards] == [
        ("single", 1, "Name movies with a dog, or a cat."),
        ("single", 2, "Name sad movies."),
    ]


def test_bad_hollywood_rows_are_reported():
    rows = "kind,back,question,rule\ntriple,1,A.,\ndouble,1,B.,\nsingle,9,C.,\nsingle,1,D.,loud\n"
    found = causes(read(rows))
    assert [word in found[row] for row, word in enumerate(("triple", "two", '"9"', "loud"), 2)] == [
        True
    ] * 4


def zip_bomb():
    with zipfile.ZipFile(content := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * 21 * 2**20)
    return content.getvalue()


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda: b"x" * (20 * 2**20 + 1), "over 20 MB"),
        (zip_bomb, "Unpacked.*over 20 MB"),
        (lambda: "question,answer\n" + "Who?,Gran\n" * 100_001, "over 100,000 rows"),
        (lambda: b"", "empty"),
        (lambda: "question,answer\n", "no cards"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not text"),
        (lambda: b"\xd0\xcf\x11\xe0old", "old or locked Excel"),
        (lambda: workbook(Quiz=[HEADER])[:200], "not a workbook"),
        (lambda: '{"results": [', "not valid JSON. It stops too soon"),
        (lambda: '[\n{"q": "Who?", "a": "Bo"},]', "line 2, column 2., take out the comma"),
        (lambda: '{"q": "A?", "a": "b"}\n{"q": “B?”}', "line 2, column 7, .*straight double quote"),
        (lambda: "[[1, 2]]", "no records"),
    ],
)
def test_a_file_that_cannot_be_taken_is_refused_with_its_cause(make, complaint):
    with pytest.raises(Unreadable, match=complaint):
        read(make())


@pytest.mark.parametrize(
    ("encoding", "question", "answer"),
    [
        ("cp1252", "Who bakes?", "Zoë"),
        ("cp1252", "How much?", "£5"),
        ("cp1252", "Who is it?", "Brontë"),
        ("cp1252", "Who is it?", "naïve"),
        ("cp1252", "Who’s that?", "Ångström"),
        ("cp1250", "Jaka jest najdłuższa rzeka w Polsce?", "Wisła"),
        ("cp852", "Jaka jest najdłuższa rzeka w Polsce?", "Wisła"),
        ("cp850", "Wie heißt die größte Stadt in Bayern?", "München"),
        ("cp1251", "Какой город является столицей России?", "Москва"),
    ],
)
def test_text_is_read_in_the_encoding_that_it_is_in(encoding, question, answer):
    content = delimited([HEADER, (question, answer)]).encode(encoding)
    assert pairs(read(content)) == [(question, answer)]


@pytest.mark.parametrize(
    "others",
    [
        "",
        "question,answer\n",
        "Our dog, Rex\n",
        "Who?, A, B\nWhy?, C, D, E\n",
        "Who bakes?, Gran\nWho hums?, Pop\n",
    ],
)
@pytest.mark.parametrize(
    "card",
    [
        ("Where did we marry?", "Ely, Cambs"),
        ("How far is it?", "1,200 miles"),
        ("In May, who came?", "Tom, Sue and Max"),
    ],
)
def test_a_typed_row_is_cut_only_where_its_question_ends(others, card):
    reading = read(others + ", ".join(card))
    assert (pairs(reading)[-1], reading.problems) == (card, [])


def test_typed_rows_that_all_have_more_columns_are_asked_about():
    with pytest.raises(Unreadable, match="which column holds the answer"):
        read("".join(f"Who is {name}?, Gran, Family\n" for name in "xyz"))


def test_a_row_as_wide_as_the_others_has_no_split_cell():
    rows = "Who bakes?,Gran,Pop,Tom\nHow far?,300,100,500\nWho hums?,Pop, Tom,Sue\nWho?,Ely, UK,x,y"
    reading = read(rows, columns={"question": "A", "answer": "B"}, has_header=False)
    assert [answer for _, answer in pairs(reading)] == ["Gran", "300", "Pop"]
    assert list(causes(reading)) == [4]


@pytest.mark.parametrize(
    "text",
    [
        "Aihe;Kysymys;Vastaus\nKoti;Who bakes?;Gran\nUni;Who snores?;Pop",
        "Nr,Otázka,Správná odpověď\n1,Who bakes?,Gran\n2,Who snores?,Pop",
        "Vastaus,Kysymys\nGran,Who bakes?\nPop,Who snores?",
        "1,Who bakes?,Gran\n2,Who snores?,Pop",
    ],
)
def test_the_only_column_of_questions_needs_no_english_heading(text):
    assert pairs(read(text)) == [("Who bakes?", "Gran"), ("Who snores?", "Pop")]


@pytest.mark.parametrize(
    "first",
    [("Gran's town", "Leeds"), ("Best game", "Clue"), ("Opposite of left", "Right"), ("2+2", "4")],
)
def test_a_first_row_with_no_question_mark_is_still_a_card(first):
    cards = [first, ("Who bakes?", "Gran"), ("Who snores?", "Pop")]
    assert pairs(read(delimited(cards, "\t"))) == cards


def test_a_first_row_that_is_taken_for_unknown_headings_is_reported():
    reading = read("Hometown\tLeeds\nWho bakes?\tGran")
    assert any("Hometown | Leeds" in each and "--no-header" in each for each in reading.notices)
