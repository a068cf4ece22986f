"""Hollywood's posters, options and rules text."""

from dataclasses import replace

from appliance.games.about import PACE, About, RecordKind, Rulebook, Ruling, Setting
from appliance.speech.line import line, text

SPEED_CARDS = Setting(
    "speed_cards",
    line("hollywood.speed_cards"),
    {"double": line("hollywood.speed_cards.double"), "skip": line("hollywood.speed_cards.skip")},
)

RULEBOOK = Rulebook(
    "Hollywood",
    {
        "The idea": (
            (
                "One team reads a card and presses the star. The other team shouts an answer "
                "and presses the star. Back and forth it goes, until the tune runs out."
            ),
            "The last good answer takes the card. The team that lost it draws the next.",
            (
                "Each card has one of four picture pieces on its back. Win with all four "
                "pieces, or with any seven cards."
            ),
            Ruling(
                "The tune starts at 15 seconds and gets a little quicker with each press, "
                "down to 5. The lobby can keep it steady, or relaxed at 30 seconds."
            ),
            Ruling(
                "If nobody answers, the team that was due loses the card. A card's back is "
                "hidden until it is won, and no card comes again until the deck is used up."
            ),
        ),
        "Bad answers": (
            (
                "A wrong or repeated answer is no good, and anything called out is used up. "
                "Challenge at once: they must find another."
            ),
            (
                "If time runs out on a bad answer, the other team takes the card. If the "
                "table cannot decide, nobody does."
            ),
            Ruling(
                "A challenge comes within 3 seconds, once an answer, and the tune plays on. "
                "When nobody takes a card, the same team draws again."
            ),
            Ruling(
                "A press counts by when it was made. A press on the box and one on a phone "
                "together are one answer."
            ),
        ),
        "Special cards": (
            "Double: the drawing team picks one of two questions.",
            (
                "Speed Round: the drawing team picks a question and names all it can while "
                "the others count. Then the others get the second question. More answers "
                "wins; on a tie nobody does."
            ),
            ("Alphabet: the drawing team starts with A, and each answer takes the next letter."),
            (
                "“Actor” means anyone. A word may hide inside a longer word. An initial may "
                "be of a first or a last name."
            ),
            Ruling(
                "A Speed Round run lasts one full tune, and its count can be corrected until "
                "it stands."
            ),
        ),
        "Without teams": (
            (
                "Anyone may answer, as often as they like, pressing each time. The last good "
                "answer takes the card."
            ),
            Ruling(
                "After a press on the box, the table says who answered. If the last answer is "
                "no good, the one before it counts. Drawing goes round the table."
            ),
        ),
        "Hints": (
            "Spend the obvious answers first: each is one that the other team cannot use.",
            "Keep one safe answer in your pocket for when the tune is at its quickest.",
        ),
    },
)

WITH_TEAMS = About(
    pitch=text("hollywood.pitch"),
    icon="SCREEN",
    page="hollywood",
    rulebook=RULEBOOK,
    settings=(PACE,),
    scores=("cards",),
    records=(RecordKind("rally", "Longest rally", "{count:answer}"),),
    cards="hollywood",
    cards_needed=13,
    buttons=(
        ("star", "Under the tune, answers. In a Speed Round, counts one."),
        ("back", "Under the tune, challenges."),
        ("left", "In a Speed Round, takes one off the count."),
    ),
)
WITHOUT_TEAMS = replace(
    WITH_TEAMS,
    pitch=text("hollywood.solo_pitch"),
    icon="star",
    settings=(PACE, SPEED_CARDS),
    buttons=(),
)

# A steady tune is left out, so that one total can be set against another.
TOGETHER_PACE = replace(PACE, values={each: PACE.values[each] for each in ("shrinking", "relaxed")})
TOGETHER_RULEBOOK = Rulebook(
    "Hollywood together",
    {
        "The idea": (
            Ruling("Everyone is on one side, against the tune. One player is enough."),
            (
                "Hear the card and press the star. Shout an answer and press the star again: "
                "that scores one, and the tune starts again a little quicker."
            ),
            "When the tune runs out, take back the last answer if it was wrong or a repeat.",
        ),
        "The score": (
            "After five cards, the total stands against the table's best. Nobody wins or loses.",
            "The relaxed pace gives 30 seconds for every answer, and has a best of its own.",
        ),
    },
)
TOGETHER = About(
    pitch=text("together.pitch"),
    icon="CHATTER",
    page="together",
    rulebook=TOGETHER_RULEBOOK,
    settings=(TOGETHER_PACE,),
    records=(
        RecordKind("together", "Best total together", "{count:answer}"),
        RecordKind("together-relaxed", "Best total together, relaxed", "{count:answer}"),
    ),
    fewest_sides=1,
    cards="hollywood",
    cards_needed=5,
    buttons=(
        ("star", "Starts the tune. Under the tune, scores an answer."),
        ("left", "When time is up, takes back the last answer."),
    ),
)
