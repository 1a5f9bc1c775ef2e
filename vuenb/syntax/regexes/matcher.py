"""Matches as JavaScript does, and keeps the way that it went.

It backtracks, but takes no fork twice at one offset, so its time is linear in the subject.
"""

from functools import lru_cache
from typing import Final, NamedTuple, final

from vuenb.errors import LimitError
from vuenb.syntax.regexes.grammar import CharacterClass, Piece, Regex

MAX_MOVES: Final = 1_000_000


@final
class Visit:
    def __init__(self, piece: Piece, start: int, end: int, is_done: bool, turns: int) -> None:
        self.piece: Final = piece
        self.start: Final = start
        self.end: Final = end
        self.is_done: Final = is_done  # Not if the attempt failed inside it.
        self.turns: Final = turns  # How often a repeat entered its piece.


class Walk(NamedTuple):
    """A match, or else the try that got furthest: past the most characters that are required."""

    matched: bool
    start: int
    end: int  # Of the match, or else where the refused character is.
    visits: list[Visit]  # Inner before outer.
    refusers: list[Piece]  # More than one where each option of a choice refused.


class _Move:
    """`kind` is enter, leave, test, fork, look or finish. A fork tries `then`, and then `other`."""

    def __init__(self, kind: str, piece: Piece, then: "_Move | None") -> None:
        self.kind = kind
        self.piece = piece
        self.then: _Move = then or self
        self.other: _Move = self
        self.is_spare = False  # It enters a turn that its repeat could do without.
        self.members = CharacterClass(piece.source if piece.kind == "class" else "")


class _Trail:
    """The pieces entered and left so far, latest first."""

    def __init__(self, move: _Move, at: int, earlier: "_Trail | None") -> None:
        self.move = move
        self.at = at
        self.earlier = earlier


@final
class _Thread:
    def __init__(
        self, move: _Move, at: int, trail: _Trail | None, required: int, spare_at: int
    ) -> None:
        self.move: Final = move
        self.at: Final = at
        self.trail: Final = trail
        self.required: Final = required  # Characters taken that the pattern could not do without.
        self.spare_at: Final = spare_at  # Where it last entered a spare turn.


def walk(regex: Regex, subject: str, offset: int = 0) -> Walk:
    """As `regex.exec(subject.slice(offset))`, with offsets into the whole subject."""
    return _Matcher(regex, subject, offset).search()


def group_spans(regex: Regex, found: Walk) -> list[tuple[int, int] | None]:
    spans = {visit.piece.number: (visit.start, visit.end) for visit in found.visits}
    return [spans.get(number + 1) for number in range(regex.group_count)]


@lru_cache(maxsize=128)
def _first_move(root: Piece) -> _Move:
    """Making a pattern's moves takes longer than most walks."""
    return _moves(root, _Move("finish", root, None))


class _Matcher:
    def __init__(self, regex: Regex, subject: str, offset: int) -> None:
        self.regex = regex
        self.subject = subject
        self.offset = offset
        self.start = offset
        self.moves = 0
        self.tried_ahead: set[tuple[_Move, int]] = set()
        self.best_rank = (-1, 0, 0, False)
        self.best_trail: _Trail | None = None
        self.refusers: list[Piece] = []

    def search(self) -> Walk:
        first = _first_move(self.regex.root)
        tried: set[tuple[_Move, int]] = set()
        last = self.offset if self.regex.is_anchored else len(self.subject)
        for start in range(self.offset, last + 1):
            self.start = start
            done = self._run(_Thread(first, start, None, 0, -1), tried)
            if done is not None:
                return Walk(True, start, done.at, _visits(done.trail, done.at), [])
        start, end = -self.best_rank[1], self.best_rank[2]
        return Walk(False, start, end, _visits(self.best_trail, end), self.refusers)

    def _run(self, first: _Thread, tried: set[tuple[_Move, int]]) -> _Thread | None:
        waiting = [first]
        while waiting:
            thread = waiting.pop()
            move, at, trail = thread.move, thread.at, thread.trail
            required, spare_at = thread.required, thread.spare_at
            while move.kind != "finish":
                self._count_move()
                if move.kind == "fork":
                    if (move, at) in tried:
                        break
                    tried.add((move, at))
                    waiting.append(_Thread(move.other, at, trail, required, spare_at))
                elif move.kind == "look":
                    inside = _Thread(move.other, at, trail, required, spare_at)
                    ahead = self._run(inside, self.tried_ahead)
                    if ahead is None:
                        break
                    self.tried_ahead.clear()  # It may hold only forks that lead nowhere.
                    trail = ahead.trail
                elif move.kind == "test":
                    taken, is_whole = self._take(move, at)
                    required += taken if at != spare_at else 0
                    at += taken
                    if not is_whole:
                        self._refuse(_Thread(move, at, trail, required, spare_at))
                        break
                else:
                    trail = _Trail(move, at, trail)
                    spare_at = at if move.is_spare else spare_at
                move = move.then
            else:
                return _Thread(move, at, trail, required, spare_at)
        return None

    def _count_move(self) -> None:
        self.moves += 1
        if self.moves > MAX_MOVES:
            raise LimitError(
                f"Following this pattern takes more than {MAX_MOVES:,} moves. Try a shorter text."
            )

    def _take(self, move: _Move, at: int) -> tuple[int, bool]:
        """How many characters the piece takes, and whether that is all that it needs."""
        piece, subject = move.piece, self.subject
        if piece.kind in ("start", "end"):
            return 0, at == (self.offset if piece.kind == "start" else len(subject))
        if piece.kind == "class":
            accepts = at < len(subject) and move.members.accepts(subject[at])
            return int(accepts), accepts
        for taken, wanted in enumerate(piece.text):
            found = subject[at + taken : at + taken + 1]
            folds = self.regex.ignores_case and found.isascii()
            if found != wanted and not (folds and found.lower() == wanted.lower()):
                return taken, False
        return len(piece.text), True

    def _refuse(self, thread: _Thread) -> None:
        rank = (thread.required, -self.start, thread.at, thread.at != thread.spare_at)
        if rank > self.best_rank:
            self.best_rank, self.best_trail, self.refusers = rank, thread.trail, []
        if rank == self.best_rank and thread.move.piece not in self.refusers:
            self.refusers.append(thread.move.piece)


def _moves(piece: Piece, then: _Move) -> _Move:
    """The first of the moves that match the piece and then go on."""
    move = _Move("leave", piece, then)
    if not piece.children:
        move = _Move("test", piece, move)
    elif piece.kind == "choice":
        options = [_moves(child, move) for child in piece.children]
        move = options.pop()
        for option in reversed(options):
            fork = _Move("fork", piece, option)
            fork.other, move = move, fork
    elif piece.kind == "repeat":
        move = _repeat(piece, move)
    elif piece.kind == "lookahead":
        move = _Move("look", piece, move)
        move.other = _moves(piece.children[0], _Move("finish", piece, None))
    else:
        for child in reversed(piece.children):
            move = _moves(child, move)
    return _Move("enter", piece, move)


def _repeat(piece: Piece, then: _Move) -> _Move:
    sign, is_lazy = piece.text[0], len(piece.text) == 2
    fork = _Move("fork", piece, None)
    turn = _moves(piece.children[0], then if sign == "?" else fork)
    turn.is_spare = True
    fork.then, fork.other = (then, turn) if is_lazy else (turn, then)
    return _moves(piece.children[0], fork) if sign == "+" else fork


def _visits(trail: _Trail | None, end: int) -> list[Visit]:
    events: list[_Trail] = []
    while trail is not None:
        events.append(trail)
        trail = trail.earlier
    visits: list[Visit] = []
    inside: list[_Trail] = []
    turns = [0]
    for event in reversed(events):
        if event.move.kind == "enter":
            inside.append(event)
            turns[-1] += 1
            turns.append(0)
        else:
            visits.append(Visit(event.move.piece, inside.pop().at, event.at, True, turns.pop()))
    for event in reversed(inside):
        visits.append(Visit(event.move.piece, event.at, end, False, turns.pop()))
    return visits
