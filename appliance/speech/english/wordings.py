"""Other wordings for the lines that come up again and again. The box takes them in turn.

Each is given the arguments of the line that it stands for. A question keeps one wording, so that
a table can answer it from its first words.
"""

OTHERS: dict[str, tuple[str, ...]] = {
    "leads": ("{name} takes the lead.", "{name} is out in front.", "New leader: {name}."),
    "comeback": ("From way back, {name} leads!", "{name} has caught them all!"),
    "card.right": (
        "That's it: {answer}.",
        "Correct! {answer}.",
        "Well done: {answer}.",
        "It is! {answer}.",
        "Spot on: {answer}.",
        "You got it: {answer}.",
    ),
    "card.wrong": (
        "Sorry, it's {answer}.",
        "Bad luck. It was {answer}.",
        "Afraid not. It's {answer}.",
        "Oh dear. It's {answer}.",
        "No, it was {answer}.",
    ),
    "card.right_choice": ("It's {answer}.", "It was {answer}.", "The right one: {answer}."),
    "question.got_it": ("{names} knew it.", "Well done, {names}.", "{names} had it."),
    "question.all_got_it": ("Too easy!", "Everybody knew that."),
    "question.none_got_it": ("That fooled you all.", "A tough one."),
    "question.streak": ("{names}, {few} running!", "That makes {few} in a row for {names}!"),
    "people.moves": (
        "{names} goes to {space}.",
        "{names} is up to {space}.",
        "{names} reaches {space}.",
    ),
    "people.on_to": ("Up to {space}.", "Go to {space}.", "You reach {space}."),
    "people.loses": ("That costs {name} {chips:chip}.",),
    "people.standings": ("So far:", "The race:"),
    "hollywood.takes": ("That one goes to {name}.", "{name} wins the card.", "Card to {name}."),
    "hollywood.no_new_piece": (
        "The same piece again. Card {few} of seven.",
        "That makes {few:card}.",
    ),
    "hollywood.could_have_said": ("A few more:", "I thought of:", "Also good:"),
    "hollywood.draws.single": ("Now {name} draws.", "A single for {name}."),
}
