"""The `starbox` command: it parses arguments, calls `control`, and prints."""
