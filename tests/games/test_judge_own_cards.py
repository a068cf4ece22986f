"""The judge on answers as families write them, and in other languages."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliance.games.people.judge import judge, verdict

WHAT, WHEN = "What was it?", "When was it?"
IN_ORDER = "Name the seasons in order."


def verdicts(question, answer, typings, wrong=(), language=""):
    return {typed: judge(question, [answer], typed, wrong, language) for typed in typings}


def check(question, answer, right="", wrong="", unsure="", choices=(), language=""):
    """Each of the three is a list of typings, split by |."""
    groups = {"right": right, "wrong": wrong, "unsure": unsure}
    wanted = {typed: name for name, group in groups.items() for typed in group.split("|") if typed}
    assert verdicts(question, answer, wanted, choices, language) == wanted


@pytest.mark.parametrize(
    "answer",
    [
        "Bern (not Zurich)",
        "Bern [NOT Zurich or Geneva!]",
        "Bern, not Zurich",
        "Bern - not Zurich",
        "Bern but not Zurich",
        "Bern (don't accept Zurich)",
    ],
)
def test_what_a_card_refuses_is_wrong(answer):
    check(WHAT, answer, right="bern|Bern I think", wrong="zurich|zurick|not bern")


@pytest.mark.parametrize(
    "answer",
    [
        "Aubergine/Eggplant",
        "Brinjal / Aubergine / Eggplant",
        "aubergine; eggplant",
        "Aubergine aka eggplant",
        "Aubergine, a.k.a. Eggplant",
        "Aubergine (also known as eggplant)",
        "Aubergine (accept brinjal or eggplant)",
        "Aubergine or eggplant",
    ],
)
def test_each_alternative_in_an_answer_is_right(answer):
    check(WHAT, answer, right="aubergine|egplant|eggplant or aubergine", wrong="eggplant or leek")


def test_a_slash_in_a_name_or_a_list_is_no_alternative():
    assert judge("Which band?", ["AC/DC"], "dc") != "right"
    assert judge("Which film?", ["Face/Off"], "face") != "right"
    assert judge("Name the three colours.", ["Red/White/Blue"], "red") != "right"


def test_brackets_may_hold_another_name_or_only_a_remark():
    check("Which rock?", "Uluru (Ayers Rock)", right="uluru|ayres rock")
    check("Which city?", "Lyon (France)", right="lyon|lyon france", unsure="france")
    check(WHAT, "Tomato (a fruit, not a vegetable)", right="tomato", wrong="vegetable")
    check("Which peak?", "(Mount) Kenya", right="kenya|mount kenia")


def test_order_counts_only_where_the_question_asks_for_it():
    answer = "Spring, summer and autumn"
    check(IN_ORDER, answer, right="spring sumer autumn", wrong="summer, spring and autumn")
    check("Give them from smallest to largest.", "2, 4, 8", right="2 4 8", wrong="8, 4, 2")
    check("Who came first and second, in that order?", "Ada, Ben", wrong="ben, ada")
    check("Name three seasons.", answer, right="summer, spring and autumn")


def test_a_well_known_surname_is_no_slip_for_another():
    assert judge("Who?", ["Tom Hanks"], "tom banks") != "right"
    assert judge("Who?", ["Bill Gates"], "bill bates") != "right"
    check("Who?", "Tom Hanks", right="tom hanls|tom hnaks")


def test_a_date_may_be_in_any_form():
    right = "9/11/1989|11-9-89|1989-11-09|nov 9th, 1989|the ninth of november 1989|09.11.1989"
    wrong = "10/11/1989|9 october 1989|11 september 1989|9 nov 1990"
    check(WHEN, "9 November 1989", right, wrong, unsure="november 9|november 1989")
    check(
        WHEN, "31/10", right="Oct 31|31st of October|10/31", wrong="30 October", unsure="halloween"
    )
    check(WHEN, "4/7/1976", right="4 July 1976|4.7.76", unsure="7/4/1976")
    check("In which year?", "1966", right="'66", wrong="67|1866")


def test_a_score_the_other_way_round_goes_to_the_table():
    check("What was the score?", "3-1", unsure="1-3")


def test_a_time_may_be_in_any_form():
    right = "19:30|7.30pm|half past seven|seven thirty|7:30 in the evening|7:30 p.m."
    check(WHEN, "7:30 pm", right, wrong="7:30 am|7pm|18:30")
    check(WHEN, "2:30 pm", right="half two|half past two in the afternoon")
    check(WHEN, "Noon", right="12:00|12 pm|midday|twelve o'clock", wrong="midnight|12am")
    check(WHEN, "08:45", right="quarter to nine|8.45 am", wrong="a quarter past nine")
    check(WHEN, "11 pm", right="23:00|eleven at night|11", wrong="11 am")


@pytest.mark.parametrize(
    ("answer", "right", "wrong", "unsure"),
    [
        ("400 metres", "400m|0.4 km|400|four hundred meters", "400 yards|400 kg|200m", ""),
        ("10 km", "10k|10,000 m|6.2 miles", "10 miles", "6.1 miles"),
        ("90 minutes", "90 mins|1.5 hours|an hour and a half|1h30m", "90 seconds|an hour", ""),
        ("30 minutes", "half an hour", "30 hours", ""),
        ("100°C", "100 celsius|212F|100 degrees|100 degrees centigrade", "100°F", ""),
        ("6 ft 2 in", "6'2\"|six foot two|74 inches", "6'3\"", "190cm"),
        ("70 mph", "70 miles per hour|70 miles an hour", "70 km/h", ""),
        ("$3 million", "$3m|3m|3 million dollars", "€3m|$3bn", ""),
        ("2 weeks", "14 days|a fortnight", "2 days", ""),
    ],
)
def test_a_measure_may_be_in_any_form_but_its_unit_counts(answer, right, wrong, unsure):
    check(WHAT, answer, right, wrong, unsure)


def test_short_names_are_known():
    check("Which war?", "World War II", right="WW2|ww 2|the second world war", wrong="WW1|wwi")
    check("Which country?", "UK", right="the United Kingdom|U.K.", wrong="the US")
    check("Which country?", "New Zealand", right="NZ")
    check("Which city?", "Los Angeles", right="LA")
    check(WHAT, "Television", unsure="TV")


def test_a_number_from_the_question_may_be_repeated():
    check("Ten what lived in the house?", "Sisters", right="10 sisters|ten sisters")
    assert judge("Ten what lived in the house?", ["Sisters"], "9 sisters") != "right"


def test_a_slip_in_a_number_is_forgiven_unless_it_makes_another_word():
    check("How many?", "98", right="ninty eight|ninety eihgt", wrong="ninety nine|ninty")
    check("How many?", "Two hundred", right="two hunderd|2 hundered")
    check("How many?", "3", right="thre|thrre", unsure="tree", wrong="for|thirty")


def test_a_paraphrase_goes_to_the_table_but_another_name_or_number_does_not():
    check("What is her gift?", "Strength", unsure="she can lift anything|muscles", wrong="no idea")
    check(WHAT, "Sofa", wrong="not a sofa|" + "sofa " * 100)
    check("Which city?", "Bath", wrong="reading|york")
    check("Where did we go?", "China", wrong="turkey|i forgot")
    check("What is our dog called?", "Biscuit", wrong="muffin")
    check("What was their band called?", "Chic", wrong="queen")
    check("Who?", "Prince", wrong="sting")
    check("In the sitcom, what is the first name of the neighbor?", "Penny", wrong="banana")
    check("What was Gran's surname?", "Baker", wrong="cook")
    check("What does the surname Baxter mean?", "Baker", unsure="bread maker")
    check("How many?", "Seven", wrong="eight|lots")
    check("Which animal?", "Horse", wrong="cow")


def test_a_wrong_choice_is_wrong_however_near_it_is():
    check(WHAT, "Sofa", unsure="stool|couch")
    check(WHAT, "Sofa", wrong="stool|a stoool i think", unsure="couch", choices=["Stool"])
    check("Where?", "Iceland", right="icelnad", wrong="ireland", choices=["Ireland"])
    check("Who?", "Serena Williams", right="williams", choices=["Venus Williams"])


def test_words_round_the_answer_do_no_harm_unless_they_make_another_thing():
    check("Which animal?", "Lion", right="a big lion", unsure="sea lion|lion tiger")
    check("How many?", "99", right="99 red balloons", unsure="over 99")
    check("Which country?", "Mexico", right="she is from mexico", unsure="new mexico")
    check("How does he get in?", "Chimney", right="down the chimney|through a chimney")
    check("Which city?", "Lima", right="lima peru", unsure="lima quito")
    check(WHAT, "Orange", unsure="orange juice")
    check("Which plumber?", "Mario", unsure="mario's brother")
    check("Which film?", "Batman", unsure="batman returns")


@pytest.mark.parametrize(
    ("language", "question", "answer", "right", "wrong", "unsure"),
    [
        ("es", "¿Cuántos?", "Tres", "3|TRES", "4|cuatro", "varios"),
        ("es", "¿Cuántos?", "1.000", "mil|1000", "100", ""),
        ("es", "¿Quién?", "Miguel de Cervantes", "cervantes", "Cervantes o Lope|Lope", "miguel"),
        ("es", "¿Qué ciudad?", "Madrid", "madird", "Barcelona", "madriz"),
        ("es", "¿Qué es?", "El coche", "coche|un coche", "", "automóvil|noche"),
        ("es", "¿Es verdad?", "Sí", "si", "", "yes|true"),
        ("de", "Wie viele?", "Zwölf", "12|zwolf", "elf", ""),
        ("de", "Welche Stadt?", "München (Bayern)", "munchen|Muenchen", "", "bayern"),
        ("fr", "Combien ?", "90", "quatre-vingt-dix", "quatre-vingts", ""),
        ("fr", "Quoi ?", "Le thé", "thé", "", ""),
        ("pt-br", "Quanto?", "2,5", "2.5", "25|-2,5", ""),
        ("pl", "Ile?", "Trzy", "trzy", "", "3"),
        ("hi", "क्या?", "दिल", "दिल", "", "दाल"),
    ],
)
def test_no_english_rule_applies_to_another_language(
    language, question, answer, right, wrong, unsure
):
    check(question, answer, right, wrong, unsure, language=language)


def test_a_wrong_choice_is_wrong_in_any_language():
    check("Co?", "Kot", wrong="pies", unsure="kotek", choices=["Pies"], language="pl")


AWKWARD = "0 1/0 1.5 . : - ( ) / ' not o uno mil may pm past to feet m k million dozen third ² ٣"
TEXT = st.text() | st.lists(st.sampled_from([*AWKWARD.split(), " ", " ", " "])).map("".join)


@given(st.sampled_from([WHEN, IN_ORDER]), TEXT, TEXT, TEXT, st.sampled_from(["", "es", "pl"]))
def test_no_text_makes_it_fail(question, answer, typed, wrong, language):
    assert verdict.best_fit(question, [answer], typed, [wrong], language) in verdict.VERDICTS


@pytest.mark.parametrize(
    ("question", "answer", "given", "verdict"),
    [
        ("Where did we honeymoon?", "Paris, France", "Paris", "right"),
        ("Where was Dad born?", "Austin, Texas", "austin", "right"),
        ("Where was Dad born?", "Austin, Texas", "Texas", "unsure"),
        ("Where was Dad born?", "Austin Texas", "Texas", "unsure"),
        ("What is the capital?", "Paris, France", "France", "unsure"),
        ("Who sang it?", "Sammy Davis, Jr.", "Davis", "right"),
    ],
)
def test_a_town_and_its_country_are_not_a_first_name_and_a_surname(
    question, answer, given, verdict
):
    assert judge(question, [answer], given) == verdict


@pytest.mark.parametrize("answer", ["Tom, Dick", "Tom,Dick", "Harry, Tom, Dick", "Tom or Dick"])
def test_the_last_of_several_names_is_no_surname(answer):
    check("Who came to tea?", answer, right=answer.lower(), wrong="jane", unsure="tom|dick")


@pytest.mark.parametrize("answer", ["Tom Hanks, actor", "Tom Hanks - actor", "Tom Hanks: actor"])
def test_a_remark_after_a_name_is_no_surname(answer):
    check("Who?", answer, right="tom hanks actor", unsure="actor|hanks")


def test_a_name_may_be_written_surname_first():
    check("Who?", "Hanks, Tom", right="tom hanks", unsure="hanks|tom")


@pytest.mark.parametrize(
    ("answer", "given", "verdict"),
    [
        ("Aunt Pat", "Uncle Pat", "wrong"),
        ("Mr Jones", "Mrs Jones", "wrong"),
        ("Grandma Jones", "Grandpa Jones", "wrong"),
        ("King George", "Prince George", "unsure"),
        ("Mrs Jones", "Miss Jones", "right"),
    ],
)
def test_a_title_tells_two_people_of_one_name_apart(answer, given, verdict):
    assert judge("Who burnt the turkey?", [answer], given) == verdict
