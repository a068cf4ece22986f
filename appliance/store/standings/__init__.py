"""Each player's wins, and the records, worked out from past games."""
