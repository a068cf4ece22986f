"""Past games and the standings, whether or not the box is running."""

from appliance import paths
from appliance.store.history import best_copy, games_in
from appliance.store.standings.cache import standings_in
from appliance.store.standings.tally import Standings
from appliance.table.saved import Record


class History:
    """As the newest whole database has it. Raises StarboxError if there is none."""

    def __init__(self) -> None:
        self._database = best_copy(paths.state_dir())

    def games(self, limit: int) -> list[Record]:
        """The latest first."""
        return games_in(self._database, limit)

    def standings(self) -> Standings:
        return standings_in(self._database)
