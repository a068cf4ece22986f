"""The lobby's options for a game of questions, and the rules text that such games share."""

from appliance.games.about import ButtonMeanings, Ruling, Setting
from appliance.speech.line import line

ANSWERS = Setting(
    "answers",
    line("answers"),
    {way: line(f"answers.{way}") for way in ("written", "choices", "children")},
    on_box="choices",
)
READ_ALOUD = Setting(
    "read_aloud",
    line("read_aloud"),
    {when: line(f"read_aloud.{when}") for when in ("needed", "always")},
)

BUTTONS: ButtonMeanings = (
    ("back", "Repeats the choices. Twice, opens the menu."),
    ("left", "At “Everyone right?”, nobody was."),
    ("right", "At “Everyone right?”, some were."),
)
BY_CHOICES = Ruling(
    "By choices, the box marks the answer. On the box, left, star and right are the three choices."
)
