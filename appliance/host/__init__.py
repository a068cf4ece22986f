"""The front of the box: what its buttons do, and what it says and shows."""
