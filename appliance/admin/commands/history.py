"""Listing past games and the standings."""

import click

from appliance.admin.output import json_option, say, say_columns, say_json
from appliance.control.history import History
from appliance.speech.line import counted, listed
from appliance.store.standings.tally import Period, Standings
from appliance.table.saved import Record


@click.command()
@click.option("--limit", type=click.IntRange(1, 10**9), default=20, show_default=True)
@click.option("--standings", "only_standings", is_flag=True, help="Show only wins and records.")
@json_option
def history(limit: int, only_standings: bool, as_json: bool) -> None:
    """List past games, the latest first, and then the standings.

    --json gives the games, and --standings --json gives the standings.
    """
    past = History()
    games = past.games(limit)
    if as_json:
        say_json(past.standings() if only_standings else games)
        return
    if not games:
        say("No game has ended yet.")
        return
    if not only_standings:
        say_columns(map(_game_row, games))
        say()
    _say_standings(past.standings())


def _game_row(past: Record) -> tuple[str, ...]:
    winners = " and ".join(past["winners"])
    no_win = "no winner" if past.get("finished") else "not finished"
    return (
        past["ended"][:16].replace("T", " ") + " UTC",
        past["game"],
        f"{winners} won" if winners else no_win,
        ", ".join(side["name"] for side in past["sides"]),
    )


def _say_standings(standings: Standings) -> None:
    _say_period("This month", standings["month"])
    say()
    _say_period("All time", standings["all_time"])


def _say_period(heading: str, period: Period) -> None:
    say(f"{heading}: {counted(period['played'], 'game')}")
    if not period["winners"]:
        say("  No wins yet.")
    say_columns(
        (
            f"  {winner['rank']}.",
            winner["name"],
            counted(winner["wins"], "win"),
            ", ".join(f"{game} {wins}" for game, wins in winner["games"].items()),
        )
        for winner in period["winners"]
    )
    for record in period["records"]:
        detail = f" ({record['detail']})" if record["detail"] else ""
        say(f"  {record['title']}: {record['text']}, by {listed(record['names'])}{detail}")
