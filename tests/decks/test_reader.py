"""Files as people really save them."""

import csv
import datetime
import json
import zipfile
from io import BytesIO, StringIO

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliance.decks.card import Part, PeopleCard
from appliance.decks.export import as_csv
from appliance.decks.reader import Hints, Unreadable, read_deck
from appliance.decks.templates import TEMPLATES

CARDS = [
    ("Where was Grandma born?", "Orléans"),
    ("When did she meet Grandpa, roughly?", "1962"),
    ('Who calls her "Duchess"; and why not?', "Zoë’s dad"),
]
HEADER = ("question", "answer")


def delimited(rows, delimiter=",", ending="\n", **more):
    text = StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=ending, **more).writerows(rows)
    return text.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    content = BytesIO()
    book.save(content)
    return content.getvalue()


def read(content, **hints):
    return read_deck(content.encode() if isinstance(content, str) else content, Hints(**hints))


def pairs(reading):
    return [(card.parts[0].question, card.parts[0].answer) for card in reading.cards]


def causes(reading):
    return {problem.row: problem.message for problem in reading.problems}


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


def test_a_kahoot_sheet():
    header = (
        *(None, "Question - max 120 characters"),
        *(f"Answer {n} - max 75 characters" for n in range(1, 5)),
        *("Time limit (sec) – 5, 10, 20, 30", "Correct answer(s) - choose at least one"),
    )
    rows = [
        (None, "Quiz template"),
        (None, "Add questions, at least two answer alternatives, and choose correct answers."),
        header,
        (1, "How many cats has Gran?", 4, 3, 2, 1, 20, 2),
        (2, "Who bakes best?", "Gran", "Pop", "Nan", None, 20, "1,3"),
        (3, "Who snores?", "Gran", "Pop", None, None, 20, 4),
        (4, None, None, None, None, None, 20, None),
    ]
    reading = read(workbook(Sheet1=rows))
    assert [card.parts[0].answers for card in reading.cards] == [("3",), ("Gran", "Nan")]
    assert causes(reading) == {6: "the right answer is given as 4, and there is no such choice"}
    assert not any("--correct" in notice for notice in read(workbook(Sheet1=rows[:4])).notices)


@pytest.mark.parametrize(
    "text",
    [
        "Question,A,B,C,D,Answer\nWho bakes?,Pop,Gran,Tom,Sue,b",
        "Question,Option 1,Option 2,Option 3,Correct\nWho bakes?,Pop,Gran,Tom,2",
        "question,optionA,optionB,answer\nWho bakes?,Pop,Gran,Option B",
        "question,choice1,choice2,correct_answer\nWho bakes?,Pop,Gran,gran",
        "Question,Choice A,Choice B,Answer\nWho bakes?,A) Pop,B) Gran,B) Gran",
        "question,options,answer\nWho bakes?,Pop|Gran|Tom,2",
        "question,a,b,c,correct index\nWho bakes?,Gran,Pop,Tom,0",
        "question,correct_answer,incorrect_answers\nWho bakes?,Gran,Pop,Tom,Sue",
        'question,options,answer\nWho bakes?,"{""A"":""Pop, sr"", ""B"":""Gran""}",B',
        "MCQ,Choices,Correct\nWho bakes?,a-> Pop || b-> Gran,b",
        '[{"question": "Who bakes?", "options": {"A": "Pop", "B": "Gran"}, "answer": "B"}]',
        '[{"question": "Who bakes?", "options": ["Pop|Tom", "Gran"], "answer": "B"}]',
        '[{"q": "Who bakes?", "answers": [{"text": "Pop"}, {"text": "Gran", "isCorrect": true}]}]',
    ],
)
def test_multiple_choice_by_number_letter_or_text(text):
    assert pairs(read(text)) == [("Who bakes?", "Gran")]


def test_a_number_that_could_be_the_answer_or_a_choices_place_is_never_guessed():
    text = "question,option 1,option 2,answer\nHow many cats?,2,5,2\n"
    assert "--correct" in causes(read(text))[2]
    assert [pairs(read(text, correct=how))[0][1] for how in ("text", "from-1")] == ["2", "5"]
    assert pairs(read(text + "Who bakes?,Pop,Gran,2"))[0][1] == "5"
    assert pairs(read(text + "Who bakes?,Pop,Gran,Gran"))[0][1] == "2"


def test_numbers_that_could_count_from_0_or_from_1_get_a_notice():
    text = "question,option 1,option 2,option 3,correct\nWho bakes?,Pop,Gran,Tom,1\n"
    assert any("--correct from-0" in notice for notice in read(text).notices)
    assert pairs(read(text, correct="from-0")) == [("Who bakes?", "Gran")]
    settled = read(text + "Who snores?,Gran,Tom,Pop,3")
    assert not any("--correct" in notice for notice in settled.notices)


def test_the_letters_of_choices_that_were_not_found_are_never_taken_for_answers():
    rows = [
        ("question", "uno", "dos", "answer"),
        *((f"Who is {n}?", "Pop", "Gran", "B") for n in "xyz"),
    ]
    with pytest.raises(Unreadable, match=r"--choices B,C.*--correct text"):
        read(delimited(rows))
    assert pairs(read(delimited(rows), columns={"choices": "B,C"}))[0] == ("Who is x?", "Gran")
    assert pairs(read(delimited(rows), correct="text"))[0] == ("Who is x?", "B")


def test_choices_that_are_only_the_wrong_answers_do_not_turn_a_number_into_a_place():
    rows = "Who bakes?,Gran,Pop,Tom\nWho snores?,Pop,Gran,Tom\nHow many cats?,2,7,9"
    assert pairs(read(f"question,answer,option 1,option 2\n{rows}"))[2] == ("How many cats?", "2")


def test_open_trivia_json_with_its_entities_categories_and_choices():
    def record(category, question, answer):
        wrong = {"incorrect_answers": ["x"], "difficulty": "hard", "type": "multiple"}
        return {"category": category, "question": question, "correct_answer": answer} | wrong

    records = [
        record("Entertainment: Film", "Who cried at &quot;Up&quot;?", "Zo&euml; &amp; Pop"),
        record("Science &amp; Nature", "What is Gran&#039;s tree?", "Oak"),
        record("History", "Which of these is Gran's car?", "Mini"),
        record("History", "Which cousin was NOT at the wedding?", "Tom"),
        record("History", "Gran once met the Queen.", "True"),
    ]
    reading = read(json.dumps({"response_code": 0, "results": records}))
    assert pairs(reading) == [('Who cried at "Up"?', "Zoë & Pop"), ("What is Gran's tree?", "Oak")]
    assert [(c.category, c.difficulty) for c in reading.cards] == [
        ("SCREEN", "hard"),
        ("CHATTER", "hard"),
    ]
    assert 'Category "Science & Nature" is played as CHATTER.' in reading.notices
    assert [row for row, cause in causes(reading).items() if "choices" in cause] == [3, 4, 5]


def test_a_bad_row_is_reported_with_its_number_and_cause_while_the_good_rows_come_in():
    rows = [
        "question,answer",
        "Who bakes?,Gran",
        "Who snores?,",
        "",
        ",Pop",
        "Who said hello, world?,Tom",
        "Where is the zoo?,Washington, D.C.",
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
    expected = {3: "no answer", 5: "no question", 6: "comma", 7: "comma", 8: "#REF!", 11: "row 2"}
    assert causes(reading).keys() == expected.keys()
    assert all(words in causes(reading)[row] for row, words in expected.items())


@pytest.mark.parametrize(
    ("text", "complaint", "hints"),
    [
        (
            "Riddle,Who,Year\nWho bakes?,Gran,1999",
            r'"Riddle".*"Who".*--question',
            {"question": "Riddle", "answer": "b"},
        ),
        ("Question,Who\nWho bakes?,Gran", r'"Who".*--answer', {"answer": "who"}),
        ("Question,Answer,Answer\nWho bakes?,Pop,Gran", r"B .*, C .*--answer", {"answer": "3"}),
        ("1,Who bakes?,Gran", "--no-header", {"question": "B", "answer": "C"}),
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
        (lambda: '{"results": [', "not valid JSON"),
        (lambda: "[[1, 2]]", "no records"),
    ],
)
def test_a_file_that_cannot_be_taken_is_refused_with_its_cause(make, complaint):
    with pytest.raises(Unreadable, match=complaint):
        read(make())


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
