"""What every lamp shows for a table, and how the lamps play along with a sound."""

from appliance.decks.card import BACKS
from appliance.games.cues import JINGLE_SECONDS, Jingle
from appliance.hardware.patterns import GLOW, Blinking, Breathing, Countdown, Pattern
from appliance.table.view import Snapshot

TEAM_LAMPS = ("gold", "silver")
PUZZLE_LAMPS = tuple(f"{team}{back}" for team in TEAM_LAMPS for back in BACKS)
BLINK_CODES = {"speaker": 2, "store": 3, "buttons": 4, "voice": 5}

FLASHING = Blinking(1, rest_seconds=0)
STARTING: dict[str, Pattern] = dict.fromkeys((*TEAM_LAMPS, *PUZZLE_LAMPS), 1.0)
DIMMED: dict[str, Pattern] = {"star": 0.02}

# The levels of some lamps, over what the table shows, and for how many seconds.
Frame = tuple[dict[str, Pattern], float]
FLICK: list[Frame] = [({"star": 0.0}, 0.08), ({"star": GLOW}, 0.08), ({"star": 0.0}, 0.08)]
ROW = ("gold", *PUZZLE_LAMPS, "silver")
OUTWARD = ("....##....", "...#..#...", "..#....#..", ".#......#.", "#........#")
ALONG = ("##........", "..##......", "....##....", "......##..", "........##")
TWINKLE = ("#.#.#.#.#.", ".#.#.#.#.#")
# Each picture is the lamps of ROW. The pictures share the jingle's length.
PICTURES: dict[Jingle, tuple[str, ...]] = {
    "right": OUTWARD,
    "wrong": ("##########", ".########.", "...####...", ".........."),
    "double": OUTWARD * 2,
    "lead": ALONG,
    "win": ALONG + ALONG[::-1] + TWINKLE * 5,
}


def frames_for(jingle: Jingle) -> list[Frame]:
    """They only add light, so the score stays in sight."""
    pictures = PICTURES.get(jingle, ())
    frames: list[Frame] = []
    for picture in pictures:
        lit = (lamp for lamp, mark in zip(ROW, picture, strict=True) if mark == "#")
        frames.append((dict.fromkeys(lit, 1.0), JINGLE_SECONDS[jingle] / len(pictures)))
    return frames


def lamp_patterns(snapshot: Snapshot) -> dict[str, Pattern]:
    table, game = snapshot.table, snapshot.table.game
    codes = [code for part, code in BLINK_CODES.items() if part in snapshot.faults]
    patterns: dict[str, Pattern] = {"star": Blinking(codes[0]) if codes else Breathing()}
    if game is None:
        return patterns
    lights = game.lights()
    for team, backs in zip(TEAM_LAMPS, lights.puzzles, strict=False):
        patterns |= {f"{team}{back}": 1.0 for back in backs}
    is_over = not table.is_playing
    due = FLASHING if is_over or table.pause else 1.0
    if lights.team is not None:
        patterns[TEAM_LAMPS[lights.team]] = due
    if lights.player is not None:
        patterns[PUZZLE_LAMPS[lights.player % len(PUZZLE_LAMPS)]] = due
    if is_over:
        patterns["star"] = FLASHING
    elif lights.time_is_up:
        patterns["star"] = 1.0
    elif game.window and not table.pause:
        patterns["star"] = Countdown(game.window.ends_at + table.clock_offset)
    return patterns
