"""A side's one answer to a question, and what each of its phones has typed toward it."""

from typing import Literal

from msgspec import Struct

from appliance.games.action import Move

Mark = Literal["right", "wrong", "unsure"]


class Draft(Struct):
    """What one seat has typed. Nobody else writes in it."""

    texts: list[str]
    typed_at: list[float]  # for each part, on the table's clock
    sequence: int = 0
    is_locked: bool = False


class Answer(Struct):
    """For each part, the text that was locked in last; or else the one that was typed last."""

    texts: list[str]
    drafts: dict[str, Draft] = {}  # by the name of each seat
    locked: dict[int, str] = {}  # by part
    picks: int = 0  # how many parts have been chosen on the box
    is_in: bool = False
    on_paper: bool = False  # or aloud: the table judges it
    marks: list[Mark] = []  # from the reveal on
    proposed: list[Mark] = []  # the judge's reading of the texts, made as they come in
    marked_by: dict[int, str] = {}  # by part, the seat that changed its mark
    typed_by: str = ""  # the seat that was heard from last
    timed_out: bool = False

    @property
    def parts_right(self) -> int:
        return self.marks.count("right")

    @property
    def has_teammate_typing(self) -> bool:
        """Is it locked in, with a teammate yet to lock in what they have typed?"""
        are_locked = {draft.is_locked for draft in self.drafts.values()}
        return are_locked == {True, False}

    def type(self, move: Move, now: float) -> None:
        """Take a `draft`, or lock in an `answer`. An empty part locks nothing."""
        parts = len(self.texts)
        draft = self.drafts.setdefault(move.by, Draft([""] * parts, [0.0] * parts))
        is_lock = move.action == "answer"
        if not is_lock and 0 < move.sequence < draft.sequence:
            return  # overtaken on the way
        draft.sequence, self.typed_by = move.sequence, move.by
        for part, text in enumerate(move.value):
            if text is not None and text.strip() != draft.texts[part]:
                draft.texts[part] = text.strip()
                draft.typed_at[part] = now - move.age_ms / 1000
        if is_lock:
            self.is_in = draft.is_locked = True
            self.locked |= {part: text for part, text in enumerate(draft.texts) if text}
        self._choose_texts()

    def take_back(self) -> None:
        """Open it to typing again."""
        self.is_in = self.on_paper = False
        self.locked, self.picks = {}, 0
        for draft in self.drafts.values():
            draft.is_locked = False
        self._choose_texts()

    def _choose_texts(self) -> None:
        parts = range(len(self.texts))
        self.texts = [self.locked.get(part) or self._typed_last(part) for part in parts]

    def _typed_last(self, part: int) -> str:
        typed = [draft for draft in self.drafts.values() if draft.texts[part]]
        if not typed:
            return ""
        return max(typed, key=lambda draft: draft.typed_at[part]).texts[part]
