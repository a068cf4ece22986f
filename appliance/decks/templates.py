"""Sample cards that show a family how to write their own."""

from appliance.decks.card import Card, HollywoodCard, Part, PeopleCard, Prompt

TEMPLATES: dict[str, tuple[Card, ...]] = {
    "people": (
        PeopleCard(
            "CHATTER",
            (Part("In which town was Grandma born?", "Springfield", wrong=("Salem", "Dover")),),
        ),
        PeopleCard(
            "SONG",
            (
                Part("Who sang at Mom and Dad's wedding?", "Uncle Joe", ("Joe", "Joseph")),
                Part("What did he play?", "Ukulele", ("Uke",)),
            ),
            era="1990s",
            difficulty="medium",
        ),
    ),
    "hollywood": (
        HollywoodCard("single", 1, (Prompt("Name movies we have watched twice.", ("Up", "Elf")),)),
        HollywoodCard(
            "double",
            2,
            (
                Prompt("Name movies that made Grandpa cry."),
                Prompt("Name actors who share a name with one of us.", rules=("actor",)),
            ),
        ),
    ),
}
