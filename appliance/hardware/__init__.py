"""The pins, the buttons and lamps on them, and the wiring diagrams."""
