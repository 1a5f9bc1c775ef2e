"""Lines up two sequences of keys."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable, Iterator

from rapidfuzz.distance import LCSseq

# Finding a longest common subsequence is quadratic, so longer runs are aligned a window at a time.
_WINDOW = 400


def matches(old: list[Hashable], new: list[Hashable]) -> Iterator[tuple[int, int]]:
    """A patience diff: keys that each side has once are landmarks, and the rest lies between."""
    i = j = 0
    for next_i, next_j in [*_landmarks(old, new), (len(old), len(new))]:
        if next_i > i and next_j > j:
            yield from ((i + x, j + y) for x, y in _in_common(old[i:next_i], new[j:next_j]))
        if next_i < len(old):
            yield next_i, next_j
        i, j = next_i + 1, next_j + 1


def _landmarks(old: list[Hashable], new: list[Hashable]) -> list[tuple[int, int]]:
    """The longest run of such keys that is in the same order on both sides."""
    in_old, in_new = Counter(old), Counter(new)
    places = {key: j for j, key in enumerate(new) if in_new[key] == 1 == in_old[key]}
    found = [(i, places[key]) for i, key in enumerate(old) if key in places]
    ends: list[int] = []  # For each length, the lowest j that a run so long can end on.
    lengths = []
    for _, j in found:
        lengths.append(bisect_left(ends, j))
        ends[lengths[-1] : lengths[-1] + 1] = [j]
    run: list[tuple[int, int]] = []
    for pair, length in zip(reversed(found), reversed(lengths), strict=True):
        if length == len(ends) - len(run) - 1:
            run.append(pair)
    return run[::-1]


def _in_common(old: list[Hashable], new: list[Hashable]) -> Iterator[tuple[int, int]]:
    """Matches the common start and end at once, and what is between a window at a time."""
    shortest = min(len(old), len(new))
    head = next((n for n in range(shortest) if old[n] != new[n]), shortest)
    tail = next((n for n in range(shortest - head) if old[~n] != new[~n]), shortest - head)
    old_stop, new_stop = len(old) - tail, len(new) - tail
    yield from zip(range(head), range(head), strict=True)
    i = j = head
    while i < old_stop and j < new_stop:
        old_end, new_end = min(i + _WINDOW, old_stop), min(j + _WINDOW, new_stop)
        common = _longest_common(old[i:old_end], new[j:new_end])
        found = [(i + x, j + y) for x, y in common]
        yield from found
        # Go on from the last match, unless that would be crawling.
        if found and sum(found[-1]) - i - j > _WINDOW // 2:
            i, j = found[-1][0] + 1, found[-1][1] + 1
        else:
            i, j = old_end, new_end
    yield from zip(range(old_stop, len(old)), range(new_stop, len(new)), strict=True)


def _longest_common(old: list[Hashable], new: list[Hashable]) -> Iterator[tuple[int, int]]:
    """Keys are numbered first, since RapidFuzz would take equal hashes for equal keys."""
    numbers = {key: number for number, key in enumerate([*old, *new])}
    edits = LCSseq.editops([numbers[key] for key in old], [numbers[key] for key in new])
    for block in edits.as_matching_blocks():
        yield from ((block.a + n, block.b + n) for n in range(block.size))
