"""Other wordings for the lines that come up again and again. The box takes them in turn.

Each is given the arguments of the line that it stands for. A question keeps one wording, so that
a table can answer it from its first words.
"""

OTHERS = {
    "hollywood.takes": ("That one goes to {name}.", "{name} wins the card.", "Card to {name}."),
    "hollywood.could_have_said": ("A few more:", "I thought of:", "Also good:"),
    "hollywood.draws.single": ("A card for {name}.", "{name} to draw."),
}
