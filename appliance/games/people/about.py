"""People's posters, options and rules text."""

from appliance.games.about import About, Rulebook, Ruling, Setting
from appliance.games.people.track import STARTS
from appliance.games.questions.about import ANSWERS, BUTTONS, BY_CHOICES, READ_ALOUD
from appliance.speech.line import line, text

LENGTH = Setting(
    "length",
    line("people.length"),
    {name: line(f"people.length.{name}") for name in STARTS},
    on_box="quick",
)

RULEBOOK = Rulebook(
    "People",
    {
        "The idea": (
            (
                "On your turn, bet 1 to 6 chips before you see the question. Get it right and "
                "you move that many spaces. Get it wrong and you stay."
            ),
            (
                "The others see the question and may then bet 1 to 3. They move ahead if "
                "right, and back if wrong."
            ),
            (
                "A “double your move” card has two parts. Both right moves you twice as far; "
                "one right still counts as right."
            ),
            "The first token across the line wins.",
            Ruling(
                "If several cross at once the furthest wins; if level, the player on turn, "
                "then the next to the left. Nobody goes behind Start."
            ),
        ),
        "Chips": (
            "You start with 20. A bet waits in ante 1.",
            (
                "Right: you take it back, with as many again from ante 2. Wrong: ante 2 goes "
                "to the pot, and your bet slides into ante 2."
            ),
            "With no chips left, your turn is to take 6 from the pot.",
            Ruling(
                "“No chips” means an empty hand, whatever lies in ante 2. The pot never runs dry."
            ),
        ),
        "Spaces": (
            "A category: that is your question. A star: choose the category.",
            (
                "Ringed, Everyone Can Play: all bet up to 6 before the question, and nobody "
                "moves back."
            ),
            (
                "A figure, Ask Another Player: pick a category and a player, and bet on them. "
                "Right: you both move. Wrong: they move back and you lose the bet."
            ),
            Ruling(
                "The track is our own. Start plays as a star, and the shorter game begins on "
                "the next one."
            ),
            Ruling("The 15-minute game begins on the star at space 36."),
        ),
        "Answers": (
            "Answers are secret until all are in. Anyone may call time.",
            Ruling("Then the tune gives 30 seconds, and what is typed by the end counts."),
            Ruling(
                "The box proposes right or wrong, and forgives spelling. The table can "
                "overrule it before tokens move."
            ),
            BY_CHOICES,
            Ruling("Bets come before the choices, and players on the box make no side bets."),
        ),
        "Hints": (
            "Bet to land on a category that you like. Each bet shows where it leads.",
            "After a miss, a right answer with the same bet wins it all back.",
            (
                "On a figure, ask the leader about their worst subject, or a straggler about "
                "their best."
            ),
        ),
        "Levels": (
            Ruling(
                "Each token may have its own level and decades. A question suits whoever must "
                "answer it. Nobody bets on a question easier than their own level."
            ),
        ),
        "On a printed board": (
            (
                "Move your own tokens and chips. The box reads a question in the category "
                "that you ask for, counts down if time is called, and gives the answer."
            ),
        ),
    },
)

KEPT_BY_THE_BOX = About(
    pitch=text("people.pitch"),
    icon="CHATTER",
    page="people",
    rulebook=RULEBOOK,
    settings=(LENGTH, ANSWERS, READ_ALOUD),
    buttons=(*BUTTONS, ("right", "At “Star if no bets”, someone bets.")),
    scores=("position", "chips", "ante2"),
    cards="people",
    cards_needed=50,
)
ON_A_PRINTED_BOARD = About(
    pitch=text("reader.pitch"),
    icon="PAGES",
    page="reader",
    rulebook=RULEBOOK,
    settings=(ANSWERS,),
    buttons=(("right", "After a question on paper, steps to calling time."),),
    cards="people",
    cards_needed=50,
)
