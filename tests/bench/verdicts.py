"""Scores the judge on labelled answers: python -m tests.bench.verdicts FILE

Each line is what `starbox judge` takes, with "right": true or false.
"""

import json
import sys
from pathlib import Path

from appliance.games.people.judge import judge


def outcome(case):
    verdict = judge(case["question"], case["answers"], case["given"], case.get("wrong", []))
    if verdict == "unsure":
        return "unsure"
    return "agreed" if (verdict == "right") == case["right"] else "mistaken"


if __name__ == "__main__":
    outcomes = [outcome(json.loads(line)) for line in Path(sys.argv[1]).read_bytes().splitlines()]
    wrong, unsure = (outcomes.count(each) / len(outcomes) for each in ("mistaken", "unsure"))
    print(f"{len(outcomes)} answers: {wrong:.1%} wrong verdicts, {unsure:.1%} unsure")
