"""The quick quiz's poster and rules text."""

from appliance.games.about import About, RecordKind, Rulebook
from appliance.games.questions.about import ANSWERS, BUTTONS, BY_CHOICES, READ_ALOUD
from appliance.speech.line import text

RULEBOOK = Rulebook(
    "Quick quiz",
    {
        "The idea": (
            "Ten rounds, with a question for each level at the table. There are no bets.",
            "Each right part scores one. The highest score above 0 wins, and a tie is shared.",
            "If the decks in play hold 30 questions or fewer, each is asked once.",
            "One of your own decks can be played whole, in its order.",
            "Your own cards are for everyone, but whoever wrote one sits it out.",
            "Alone, you play against your best score. Only ten shipped questions set one.",
        ),
        "Answers": (
            "Answers are secret until all are in. Anyone may call time.",
            "The box proposes right or wrong, and the table can overrule it.",
            BY_CHOICES,
        ),
    },
)
WRITTEN_RECORD = RecordKind("quiz", "Best quiz", "{count:point}")
CHOICES_RECORD = RecordKind("quiz-choices", "Best quiz by choices", "{count:point}")
ABOUT = About(
    pitch=text("quiz.pitch"),
    icon="TUBE",
    page="quiz",
    rulebook=RULEBOOK,
    scores=("score",),
    settings=(ANSWERS, READ_ALOUD),
    records=(WRITTEN_RECORD, CHOICES_RECORD),
    fewest_sides=1,
    cards="people",
    cards_needed=1,
    buttons=BUTTONS,
    plays_whole_deck=True,
)


def record_kind(*, has_choices: bool) -> str:
    """Scores by choices are kept apart, as a guess is right one time in three."""
    return CHOICES_RECORD.kind if has_choices else WRITTEN_RECORD.kind
