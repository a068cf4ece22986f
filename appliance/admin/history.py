"""What `starbox history` prints."""

from pathlib import Path

from appliance.admin.output import say, say_columns, say_json
from appliance.speech.line import counted, listed
from appliance.store.history import best_copy, games_in
from appliance.store.standings.cache import standings_in
from appliance.store.standings.tally import Period, Standings
from appliance.table.saved import Record

NO_GAMES = "No game has ended yet."


def show_games(state: Path, limit: int, *, as_json: bool) -> None:
    """As text, the standings follow. They count every game, whatever the limit."""
    database = best_copy(state)
    games = games_in(database, limit)
    if as_json:
        say_json(games)
    elif games:
        say_columns(_game_row(past) for past in games)
        say()
        _say_standings(standings_in(database))
    else:
        say(NO_GAMES)


def show_standings(state: Path, *, as_json: bool) -> None:
    standings = standings_in(best_copy(state))
    if as_json:
        say_json(standings)
    elif standings["all_time"]["played"]:
        _say_standings(standings)
    else:
        say(NO_GAMES)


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
