import pytest
from hypothesis import given, strategies

from appliance.decks.shipped import shipped_decks
from appliance.sound.pronounce import pronounce
from appliance.sound.spell_out import spell_out


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("In 1984, who won?", "In 19 84, who won?"),
        ("1905, 1900, 2001 and 2016.", "19 oh 5, 19 hundred, 2001 and 20 16."),
        (
            "the 1980s, the '70s and the 2000s",
            "the 19 eighties, the seventies and the two thousands",
        ),
        ("1,984 miles and 3.1415", "1,984 miles and 3.1415"),
        ('"Rocky II" and "Rocky V"', "Rocky 2 and Rocky 5"),
        ("Super Bowl XLII", "Super Bowl 42"),
        (
            "Queen Elizabeth II met Pope John XXIII",
            "Queen Elizabeth the 2nd met Pope John the 23rd",
        ),
        (
            "John Paul III, Alfonso XIII and Juan Carlos I",
            "John Paul the 3rd, Alfonso the 13th and Juan Carlos the 1st",
        ),
        (
            "Sgt. Bilko, Sgt Pepper and Lt. Col. Blake",
            "Sergeant Bilko, Sergeant Pepper and Lieutenant Colonel Blake",
        ),
        ("Col Needham met Ken Griffey Sr.", "Col Needham met Ken Griffey Senior."),
        ("Malcolm X and The King and I", "Malcolm X and The King and I"),
        (
            "$1, $1,500, $2.50 or $6 million",
            "1 dollar, 1,500 dollars, 2 dollars 50 or 6 million dollars",
        ),
        ("No. 1 on M*A*S*H & SONG", "number 1 on MASH and Song"),
        ("[[h@l'oU]] <b>", "h@l'oU b"),
        ("A", "A."),
        ("A stitch in _____ saves ___.", "A stitch in blank saves blank."),
        ("Fill the gap: _ _ _ and snake_case", "Fill the gap: blank and snake case"),
        ("What is 8 * 3, 8*3 or 8 x 3?", "What is 8 times 3, 8 times 3 or 8 times 3?"),
        ("What is 12-5?", "What is 12 minus 5?"),
        ("George Lucas met Henry Ives", "George Lucas met Henry Ives"),
        ("What is 1/2 + 3/4?", "What is 1 over 2 plus 3 over 4?"),
        ("20 - 5 + 6 / 2 = ?", "20 minus 5 plus 6 divided by 2 equals?"),
        ("2^3, 5² and √9", "2 to the power of 3, 5 squared and the square root of 9"),
        ("They won 3-1 in 1961-62, in a 4x4", "They won 3 to 1 in 19 61 to 62, in a 4 by 4"),
        ("1914 - 1918, 24/7 and 9-1-1", "19 14 to 19 18, 24/7 and 9-1-1"),
        ("Louis ⅩⅣ and Richard Ⅲ's horse", "Louis the 14th and Richard the 3rd's horse"),
        ("Dr. Bell Jr. vs. St. Clair", "Doctor Bell Junior versus Saint Clair"),
        (
            "$40m, £1.5bn, €20k and £3.20",
            "40 million dollars, 1.5 billion pounds, 20 thousand euros and 3 pounds 20",
        ),
        (
            "At 6:00, 6:00 pm, 08:05, 18:00 or 6.45pm",
            "At 6 o'clock, 6 pm, 8 oh 5, 18 hundred or 6 45pm",
        ),
        ("On 25/12/1990 or 1990-12-01", "On December 25th, 19 90 or December 1st, 19 90"),
        ("On 3/5/2001", "On 3, 5, 2001"),
        (
            "1 km at 30 mph, 12kg and 6 ft",
            "1 kilometre at 30 miles an hour, 12 kilograms and 6 feet",
        ),
        (
            "A 5-km run over 9 km² at 20°C",
            "A 5 kilometre run over 9 square kilometres at 20 degrees Celsius",
        ),
        ("He is 6'2\" tall", "He is 6 foot 2 tall"),
        ("1 3/4 cups, 9¾ and 2 5/8", "1 and 3 quarters cups, 9 and 3 quarters and 2 and 5 over 8"),
        ("C# minor or Eb major", "C sharp minor or E flat major"),
        ("From Elm St. to St Ives by Abbey Rd.", "From Elm Street to Saint Ives by Abbey Road."),
        ("Which St. Louis team?", "Which Saint Louis team?"),
        ("Is lead an element?", "Is led an element?"),
        ("Who took the lead?", "Who took the lead?"),
        ("The heavy metal band's lead singer", "The heavy metal band's lead singer"),
    ],
)
def test_a_line_is_said_as_a_person_would_say_it(written, spoken):
    assert spell_out(written) == spoken


def test_every_shipped_card_has_something_to_say():
    for deck in shipped_decks():
        for card in (*deck.people, *deck.hollywood):
            assert all(map(pronounce, card.key.splitlines())), card.key


TRAPS = (
    "King ",
    "Henry ",
    "Part ",
    "Moana",
    "X",
    "I",
    "Lee",
    "$",
    "19",
    "0",
    ":",
    "£",
    "m",
    "²",
    "[[",
    "]]",
)


@given(strategies.lists(strategies.sampled_from([*TRAPS, *" .,-/'_s"]) | strategies.text()))
def test_no_text_breaks_the_voice_or_passes_for_phonemes(pieces):
    assert "[" not in spell_out("".join(pieces))
    assert pronounce("".join(pieces)).encode().count(b"[[") <= "".join(pieces).count("Moana")
