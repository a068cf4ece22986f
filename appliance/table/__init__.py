"""The table: players, consent and undo around a game, and the loop that runs it."""
