"""The rulings that hold in every game, as players read them."""

from appliance.games.about import Rulebook, Ruling

RULEBOOK = Rulebook(
    "At the table",
    {
        "Fair play": (
            Ruling(
                "A verdict in your own favour needs a tap from another side, or the star on "
                "the box. So do undo and quit."
            ),
            Ruling(
                "Undo gives no second try: it reopens the last verdict, or throws the card away."
            ),
            Ruling("If you pause the tune, another side starts it again, or voids the card."),
            Ruling(
                "Once a game has begun, joining, changing sides and taking a seat back need "
                "the star on the box."
            ),
            Ruling(
                "A press answers only a question that has been put. After a yes-or-no "
                "question the star means yes."
            ),
            Ruling("A side has one answer and one request, and all its phones show the same."),
            Ruling("A new game deals in only those who are here."),
            Ruling("Your level, token, cards and wins stay yours under a new name or phone."),
            Ruling(
                "Whoever wrote a card sits it out. Only the star lets it be played without them."
            ),
        ),
    },
)
