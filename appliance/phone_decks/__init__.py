"""What the star lets a phone do: write cards, bring a sheet, and remove a deck.

All of it runs outside the game loop. Phones repeat requests, so each is safe to get twice, or late.
"""
