"""The catalogue: the English of every line, by its id.

`SAID` holds what the box may say, which screens may show too. `SHOWN` is for screens alone.
In a said line, `phrases.py` knows each argument by its name. `{chips:chip}` counts a noun, and
`{space:start}` calls space 0 Start.
"""

from appliance.speech.english import (
    box,
    hollywood,
    lobby,
    own_cards,
    owner,
    people,
    questions,
    table,
    wordings,
)

TEAMS = ("Gold", "Silver")
COLOURS = ("Red", "Blue", "Green", "Yellow", "Purple", "Orange", "White")
BUILT_IN_NAMES = (*TEAMS, *COLOURS, *(f"Team {colour}" for colour in COLOURS))

_TOPICS = (box, lobby, own_cards, owner, table, hollywood, questions, people)
SAID = {line_id: words for topic in _TOPICS for line_id, words in topic.SAID.items()}
SHOWN = {line_id: words for topic in _TOPICS for line_id, words in topic.SHOWN.items()}
# The ids of all the wordings of a line, its own first.
WORDINGS: dict[str, list[str]] = {}
for _id, _others in wordings.OTHERS.items():
    _numbered = {f"{_id}/{number}": words for number, words in enumerate(_others, 2)}
    SAID |= _numbered
    WORDINGS[_id] = [_id, *_numbered]
CATALOGUE = SAID | SHOWN
