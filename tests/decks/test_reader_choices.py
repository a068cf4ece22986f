"""Multiple choice: the right answer is never guessed, and the wrong ones are kept."""

import json

import pytest

from appliance.decks.reader import UnclearColumns, Unreadable
from tests.support.sheets import causes, delimited, pairs, read, workbook

THREE_OPTIONS = "question,option 1,option 2,option 3,correct\n"


def choices(reading):
    return [(card.parts[0].answer, card.parts[0].wrong) for card in reading.cards]


def asked(text):
    """What each way to settle the sheet makes of its first card."""
    with pytest.raises(UnclearColumns, match="--correct") as caught:
        read(text)
    assert caught.value.role == "correct"
    return {offer.key: offer.cells[0].split(" -> ")[1] for offer in caught.value.columns}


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
    assert choices(read(workbook(Sheet1=rows[:4]))) == [("3", ("4", "2", "1"))]


@pytest.mark.parametrize(
    "text",
    [
        "Question,A,B,C,D,Answer\nWho bakes?,Pop,Gran,Tom,Sue,b",
        "Question,Option 1,Option 2,Option 3,Correct\nWho bakes?,Pop,Tom,Gran,3",
        "question,optionA,optionB,answer\nWho bakes?,Pop,Gran,Option B",
        "question,choice1,choice2,correct_answer\nWho bakes?,Pop,Gran,gran",
        "Question,Choice A,Choice B,Answer\nWho bakes?,A) Pop,B) Gran,B) Gran",
        "question,options,answer\nWho bakes?,Pop|Tom|Gran,3",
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
    reading = read(text)
    assert pairs(reading) == [("Who bakes?", "Gran")]
    assert reading.cards[0].parts[0].wrong[0].startswith("Pop")


def test_a_number_that_could_be_the_answer_or_a_choices_place_is_never_guessed():
    text = "question,option 1,option 2,answer\nHow many cats?,2,5,2\n"
    assert asked(text) == {"from-1": "5", "text": "2"}
    assert [pairs(read(text, correct=how))[0][1] for how in ("text", "from-1")] == ["2", "5"]
    assert pairs(read(text + "Who bakes?,Pop,Gran,2"))[0][1] == "5"
    assert pairs(read(text + "Who bakes?,Pop,Gran,Gran"))[0][1] == "2"


def test_numbers_that_could_count_from_0_or_from_1_are_asked_about():
    text = "question,option 1,option 2,option 3,correct\nWho bakes?,Pop,Gran,Tom,1\n"
    assert asked(text) == {"from-1": "Pop", "from-0": "Gran"}
    assert pairs(read(text, correct="from-0")) == [("Who bakes?", "Gran")]
    settled = read(text + "Who snores?,Gran,Tom,Pop,3")
    assert [answer for _, answer in pairs(settled)] == ["Pop", "Pop"]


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
    assert pairs(reading)[:2] == [
        ('Who cried at "Up"?', "Zoë & Pop"),
        ("What is Gran's tree?", "Oak"),
    ]
    assert [(c.category, c.difficulty) for c in reading.cards[:2]] == [
        ("SCREEN", "hard"),
        ("CHATTER", "hard"),
    ]
    assert 'Category "Science & Nature" is played as CHATTER.' in reading.notices
    assert choices(reading)[2:] == [("Mini", ("x",)), ("Tom", ("x",)), ("True", ("x",))]


@pytest.mark.parametrize(
    "text",
    [
        'question,answer,wrong\nHow far?,Ely,"1,000|Leeds, UK"',
        'question,answer,wrong 1,wrong 2\nHow far?,Ely,"1,000","Leeds, UK"',
        'question,answer,incorrect answers\nHow far?,Ely,"1,000","Leeds, UK"',
        "question,answer,distractors\nHow far?,Ely,\"['1,000', 'Leeds, UK']\"",
        "question;a;b;c;answer\nHow far?;1,000;Ely;Leeds, UK;B",
        "question;Opção 1;Opção 2;Opção 3;answer\nHow far?;1,000;Ely;Leeds, UK;opção 2",
        '[{"question": "How far?", "answer": "Ely", "wrong_answers": ["1,000", "Leeds, UK"]}]',
        '[{"question": "How far?", "answer": "Ely", "options": ["1,000", "Leeds, UK", "Ely"]}]',
    ],
)
def test_the_other_choices_are_kept_as_wrong(text):
    assert choices(read(text)) == [("Ely", ("1,000", "Leeds, UK"))]


@pytest.mark.parametrize(
    ("question", "answer", "wrong"),
    [
        ("Bats are blind.", "False", ("True",)),
        ("Gran can swim?", "TRUE", ("FALSE",)),
        ("Which is it, true or false?", "true", ("false",)),
        ("Which song did we dance to?", "True", ()),
    ],
)
def test_a_true_or_false_card_gets_its_other_choice(question, answer, wrong):
    assert choices(read(f"question;answer\n{question};{answer}")) == [(answer, wrong)]


def test_one_row_that_says_0_settles_the_count():
    rows = "".join(f"Who is {n}?,Pop,Gran,Tom,1\n" for n in range(20))
    reading = read(f"{THREE_OPTIONS}{rows}Who bakes?,Gran,Pop,Tom,0")
    assert (set(choices(reading)), reading.problems) == ({("Gran", ("Pop", "Tom"))}, [])


def test_rows_that_count_both_ways_are_asked_about():
    rows = "Who?,Pop,Gran,Tom,1\nWhy?,a,b,c,0\nHow?,a,b,c,3\nWhen?,a,b,c,3"
    assert asked(THREE_OPTIONS + rows) == {"from-1": "Pop", "from-0": "Gran"}


def test_a_misspelt_answer_never_makes_the_right_choice_a_wrong_one():
    reading = read(f"{THREE_OPTIONS}Who?,Pop,Gran,Tom,Gran\nWho hums?,Pop,Gran,Tom,Gram")
    assert causes(reading) == {3: '"Gram" is not one of the choices'}


def test_marks_of_an_unknown_kind_are_asked_about():
    assert asked(f"{THREE_OPTIONS}Who bakes?,Pop,Gran,Tom,II") == {"text": "II"}


@pytest.mark.parametrize("mark", ["B", "2", "dos", "Gran"])
@pytest.mark.parametrize("rows_without_choices", [0, 1, 5])
def test_choices_under_unknown_headings_are_asked_for(mark, rows_without_choices):
    rows = [("question", "uno", "dos", "answer"), ("Who bakes?", "Pop", "Gran", mark)]
    rows += [(f"Who is {n}?", "", "", "Tom") for n in range(rows_without_choices)]
    with pytest.raises(UnclearColumns, match="--choices B,C"):
        read(delimited(rows))
    reading = read(delimited(rows), columns={"choices": "B,C"})
    assert choices(reading) == [("Gran", ("Pop",))] + [("Tom", ())] * rows_without_choices


def test_one_column_that_lists_the_choices_under_an_unknown_heading_is_asked_for():
    with pytest.raises(UnclearColumns, match="--choices B"):
        read("question,vaihtoehdot,answer\nWho bakes?,Pop|Gran,B")


def test_a_note_beside_the_wrong_column_is_no_choice():
    reading = read("question,answer,wrong,\nWho bakes?,Gran,Pop|Tom,ask her")
    assert choices(reading) == [("Gran", ("Pop", "Tom"))]
