"""The answer judge."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliance.games.people.judge import judge, verdict

WHO, FILM, WHAT = "Who was it?", "Which film was it?", "What was it?"


@pytest.mark.parametrize(
    ("question", "answer", "typed"),
    [
        (WHO, "Penélope Cruz", "PENELOPE CRUZ"),
        (WHO, "Lech Wałęsa", "walesa"),
        (WHO, "Shaquille O'Neal", "o neal"),
        (WHO, "J.K. Rowling", "jk rowling"),
        (WHO, "Robert De Niro", "deniro"),
        (WHO, "Vincent van Gogh", "van gogh"),
        (WHO, "Daniel Day-Lewis", "day lewis"),
        (WHO, "Stephen King", "king"),
        (WHO, "Martin Luther King Jr.", "martin luther king"),
        (WHO, "Robert Downey Jr.", "downey"),
        (WHO, "Elton John", "sir elton john"),
        (WHO, "Meryl Streep", "streep, meryl"),
        (WHO, "Meryl Streep", "m. streep"),
        (WHO, "Meryl Streep", "i think meryl streep"),
        (WHO, "John Kennedy", "john f kennedy"),
        (WHO, "Christopher Nolan", "chris nolan"),
        (WHO, "Steven Spielberg", "stephen speilburg"),
        (WHO, "Arnold Schwarzenegger", "shwartzeneger"),
        (WHO, "Matthew McConaughey", "mcconahey"),
        (WHO, "Barbra Streisand", "barbara strisand"),
        (WHO, "Scarlett Johansson", "johanson"),
        (WHO, "Martina Navratilova", "navratalova"),
        (WHO, "Joaquin Phoenix", "feenix"),
        (WHO, "Keanu Reeves", "reaves"),
        (WHO, "Beyoncé", "beyonse"),
        (WHO, "Brigitte Bardot", "bardo"),
        (WHO, "Novak Djokovic", "jokovich"),
        (WHO, "Michael Schumacher", "shoemacker"),
        (WHO, "Taylor Swift", "swoft"),
        ("Who played Mrs. Robinson?", "Anne Bancroft", "bancroft"),
        ("Who was the Man with No Name?", "Clint Eastwood", "eastwood"),
        ("The prize bears the name of which Swede?", "Alfred Nobel", "nobel"),
        (WHO, "Elizabeth II", "queen elizabeth the second"),
        ("Which film star was it?", "Grace Kelly", "kelly"),
        ("Which Swede took five Wimbledon titles?", "Björn Borg", "borg"),
        ('Which country teen sang "Tim McGraw"?', "Taylor Swift", "swift"),
        ("Which Czech won the title in 1998?", "Jana Novotná", "novotna"),
        (FILM, "The Lion King", "lionking"),
        (FILM, "Beauty and the Beast", "beauty & the beast"),
        (FILM, "Toy Story 3", "toy story three"),
        (FILM, "The Godfather Part II", "godfather 2"),
        (FILM, "Ocean's Eleven", "oceans 11"),
        (FILM, "101 Dalmatians", "one hundred and one dalmations"),
        (FILM, "E.T.", "et"),
        ("In which year?", "1969", "nineteen sixty-nine"),
        ("In which year?", "2001", "two thousand and one"),
        ("Which band?", "Guns N' Roses", "guns and roses"),
        ("Which band?", "AC/DC", "ac dc"),
        ("Which duo?", "Hall & Oates", "oates and hall"),
        ("Which mountain?", "Mount Everest", "everest"),
        ("Which Apollo mission?", "Apollo 11", "eleven"),
        (WHAT, "@", "@"),
    ],
)
def test_friends_would_accept_it(question, answer, typed):
    assert judge(question, [answer], typed) == "right"


@pytest.mark.parametrize(
    ("question", "answer", "typed"),
    [
        (WHO, "Meryl Streep", "meryl"),
        (WHO, "Serena Williams", "venus williams"),
        (WHO, "Ben Affleck", "casey affleck"),
        (WHO, "Kirk Douglas", "kirk cameron"),
        (WHO, "Jim Morrison", "van morrison"),
        (WHO, "Steven Spielberg", "berg"),
        (WHO, "Steven Spielberg", "spiel"),
        (WHO, "Meryl Streep", "streep or close"),
        (WHO, "Meryl Streep", "close, streep, fonda"),
        (WHO, "Meryl Streep", "close fonda streep"),
        (WHO, "Meryl Streep", "close / streep"),
        (WHO, "Meryl Streep", "not streep"),
        (WHO, "Meryl Streep", ""),
        (WHO, "Meryl Streep", "???"),
        (WHO, "Henry VIII", "henry vii"),
        (WHO, "Ken Griffey Jr.", "ken griffey sr"),
        (WHO, "Madonna", "madonna cher rihanna adele"),
        (FILM, "Toy Story 3", "toy story"),
        (FILM, "Toy Story 3", "toy story 2"),
        (FILM, "Jaws", "jaws 2"),
        (FILM, "Titanic", "titanic, avatar"),
        (FILM, "Star Wars", "star trek"),
        (FILM, "The Lion King", "the"),
        ("In which year?", "1969", "1968"),
        ("In which year?", "1969", "196"),
        ("Which duo?", "Hall & Oates", "oates"),
        ("Which country?", "Iran", "iraq"),
        ("Which country?", "Nigeria", "niger"),
        ("Which country?", "North Korea", "south korea"),
        (WHAT, "@", ""),
    ],
)
def test_friends_would_refuse_it(question, answer, typed):
    assert judge(question, [answer], typed) == "wrong"


@pytest.mark.parametrize(
    ("question", "answer", "typed"),
    [
        (WHO, "Claude Monet", "manet"),
        (WHO, "Robin Williams", "robbie williams"),
        (WHO, "Joaquin Phoenix", "wakeen phoenix"),
        (FILM, "Aliens", "alien"),
        (FILM, "The Lion King", "king"),
        (FILM, "Jurassic Park", "jurassic"),
    ],
)
def test_friends_would_argue_about_it(question, answer, typed):
    assert judge(question, [answer], typed) == "unsure"


def test_a_first_name_is_wrong_even_if_a_listed_nickname_ends_in_it():
    assert judge(WHO, ["Pete Sampras", "Pistol Pete"], "pete") == "wrong"


def test_a_listed_alternative_is_right_but_does_not_let_a_sibling_in():
    answers = ["Elvis Presley", "Elvis", "Presley"]
    assert [judge(WHO, answers, typed) for typed in ("elvis", "lisa presley")] == ["right", "wrong"]


def verdicts(question, answer, *typings):
    """The verdicts that the typings get, each once."""
    return {judge(question, answer.split("|"), typed) for typed in typings}


def test_another_real_word_is_never_taken_for_a_slip():
    for answer, typed in [("Gambia", "zambia"), ("Monkey", "donkey"), ("Bear", "beer")]:
        assert judge(WHAT, [answer], typed) == "unsure"
    assert judge(WHAT, ["Astronomy"], "astrology") != "right"
    assert judge(WHAT, ["Astronomy"], "astrology", ["Astrology", "Geology"]) == "wrong"
    assert verdicts(WHAT, "Astronomy", "astronamy", "astronomt", "astrnomy") == {"right"}


@pytest.mark.parametrize(
    ("one", "other"),
    [("Baseball", "Basketball"), ("Spinach", "Spanish"), ("Knight", "Net"), ("WALL-E", "Whale")],
)
def test_answers_that_only_look_or_sound_alike_do_not_pass_for_each_other(one, other):
    assert "right" not in verdicts(WHAT, one, other) | verdicts(WHAT, other, one)


def test_british_and_american_spellings_are_one_word():
    for answer, typed in [("Harbor", "harbour"), ("Theatre", "theater"), ("Gray", "grey")]:
        assert judge(WHAT, [answer], typed) == "right"


def test_a_name_that_the_phone_corrected_is_right():
    assert verdicts(WHO, "Billie Eilish", "billy eyelash") == {"right"}
    assert verdicts("Which band?", "Gorillaz", "gorillas") == {"right"}


def test_a_long_name_may_lose_a_sound():
    assert verdicts(WHO, "Arnold Schwarzenegger", "schwarzneger") == {"right"}


def test_a_near_attempt_at_a_word_goes_to_the_table():
    assert verdicts(WHO, "Arnold Schwarzenegger", "swartsnegger") == {"unsure"}
    assert verdicts("Which country?", "Egypt", "egyptian") == {"unsure"}


def test_the_other_words_vouch_for_a_slip_in_a_short_one():
    assert verdicts(WHO, "Yo-Yo Ma", "yo-yo msa") == {"right"}
    assert verdicts(FILM, "Dr. No", "rd no") == {"right"}


def test_a_name_may_be_turned_round_or_have_its_initial_spelt_out():
    assert verdicts(WHO, "Yao Ming", "ming yao") == {"right"}
    assert verdicts(WHO, "John F. Kennedy", "john fitzgerald kennedy") == {"right"}


def test_a_pet_name_is_right_but_not_for_a_middle_name():
    assert verdicts(WHO, "Robert Kennedy", "bob kennedy", "bobby kennedy") == {"right"}
    assert verdicts(WHO, "Ezra Jack Keats", "john keats") == {"wrong"}


def test_a_thing_has_no_surname():
    assert verdicts("Which gulf is it?", "Persian Gulf", "persian") == {"right"}
    assert verdicts("Which gulf is it?", "Persian Gulf", "gulf") == {"wrong"}
    assert verdicts("Which compound is it?", "Sodium Chloride", "chloride") == {"unsure"}


def test_a_person_is_known_by_their_name_where_the_question_does_not_say():
    assert verdicts("Which Marine orbited first?", "John Glenn", "glenn") == {"right"}


def test_a_word_copied_from_the_question_is_not_right():
    assert verdicts("Which Simpson plays the sax?", "Lisa|Lisa Simpson", "simpson") == {"wrong"}
    assert verdicts("Who founded Ford?", "Henry Ford", "ford") == {"unsure"}
    assert verdicts("Who came first, Bach or Liszt?", "J. S. Bach", "bach") == {"right"}


def test_a_question_about_spelling_forgives_no_slip():
    assert verdicts("How do you spell the word for a beat?", "Rhythm", "rythm") == {"unsure"}


@pytest.mark.parametrize(
    "typed",
    [
        "giuliani i think",
        "not sure but giuliani?",
        "um, is it Giuliani? lol",
        "giuliani or something",
        "who is giuliani",
        "mayor giuliani",
        "giuliani from new york",
        "famous lawyer rudy giuliani",
    ],
)
def test_a_hedge_a_title_or_a_description_does_no_harm(typed):
    assert judge(WHO, ["Rudy Giuliani"], typed) == "right"


def test_a_hedge_or_a_description_does_not_rescue_a_wrong_answer():
    typings = ("anna i think", "anna from frozen", "maybe elsa or anna", "i think not elsa")
    assert verdicts(WHO, "Elsa", *typings) == {"wrong"}


def test_a_title_may_itself_sound_like_a_hedge():
    assert verdicts("Which song?", "Call Me Maybe", "call me maybe i think") == {"right"}
    assert verdicts("Which song?", "Call Me Maybe", "call me") == {"unsure"}


def test_words_that_may_point_to_someone_else_are_left_to_the_table():
    assert verdicts(WHO, "Ray Charles", "prince charles", "charles's wife") == {"unsure"}
    assert verdicts(WHO, "George W. Bush", "george h w bush") == {"unsure"}


def test_a_listed_form_with_no_numeral_does_not_let_another_numeral_in():
    assert verdicts(WHO, "Elizabeth I|Elizabeth", "elizabeth ii") == {"wrong"}


@pytest.mark.parametrize(
    ("answer", "same", "different"),
    [
        ("-7", ["minus seven", "negative 7", "−7", "7 below zero"], ["7", "+7"]),
        ("3/4", ["three quarters", "¾", ".75", "75%"], ["34", "4/3", "3"]),
        ("1 1/2", ["1.5", "one and a half", "1½"], ["11/2", "1"]),
        ("2.50", ["2.5", "two point five", "$2.50"], ["250", "25"]),
        ("2-0", ["2:0", "two nil"], ["20", "2-1"]),
        ("1,500,000", ["1.5 million"], ["15 million"]),
        ("12", ["a dozen", "twelv"], ["1.2", "1 2"]),
        ("1980s", ["80s", "the eighties"], ["1990s"]),
        ("AB-", ["ab negative", "ab -ve"], ["ab+", "ab"]),
        ("G#", ["g sharp", "G♯"], ["g", "g flat"]),
        ("C++", ["c plus plus"], ["c", "c+"]),
        ("False", ["no", "f", "not true"], ["yes", "true"]),
        ("Yes", ["yep", "true", "yes it is"], ["nope"]),
        ("Who is Ada Lovelace?", ["ada lovelace"], ["who is babbage"]),
        ("Jay-Z", ["jay zee"], ["ice t"]),
        ("New York City", ["nyc"], ["la"]),
    ],
)
def test_numbers_signs_and_set_forms_keep_their_meaning(answer, same, different):
    assert verdicts(WHAT, answer, *same) == {"right"}
    assert verdicts(WHAT, answer, *different) == {"wrong"}


def test_the_first_section_of_an_answer_is_left_to_the_table():
    assert verdicts("Which song?", "Help! - Live 1965", "help") == {"unsure"}


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        ("Shield", "his shield"),
        ("Strong", "she is strong"),
        ("Shin", "your shin"),
        ("Fairies", "they're fairies"),
        ("Fairies", "I think they are fairies"),
        ("Dances", "he dances"),
    ],
)
def test_a_pronoun_may_lead_an_exact_answer(answer, typed):
    assert judge(WHAT, [answer], typed) == "right"


def test_a_pronoun_counts_in_a_title():
    assert judge("Which song was it?", ["Girl"], "my girl") != "right"


def test_a_failure_is_unsure(monkeypatch):
    monkeypatch.setattr(verdict, "best_fit", lambda *_: 1 / 0)
    assert judge(WHO, ["Ada Lovelace"], "lovelace") == "unsure"


AWKWARD = "❶ ² ٣ ½ 0 1/0 1.5 - + # . , ( ) / % a b the oh and half point hundred ii jr or from um é"
TEXT = st.text() | st.lists(st.sampled_from([*AWKWARD.split(), " ", " ", " "])).map("".join)


@given(st.sampled_from([WHO, FILM]) | TEXT, st.lists(TEXT, max_size=3), TEXT)
def test_no_text_makes_it_fail(question, answers, typed):
    assert verdict.best_fit(question, answers, typed) in verdict.VERDICTS
