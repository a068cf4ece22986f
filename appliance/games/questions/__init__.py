"""Asking a question, answering it and marking it, as People and the quick quiz both do."""
