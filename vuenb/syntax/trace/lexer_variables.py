"""The variables of Vue 2's `parseHTML` at each step, worked out from its trace."""

from typing import Final, NamedTuple, final

from vuenb.syntax.trace import sites
from vuenb.syntax.trace.lexer_steps import follows_its_advance
from vuenb.syntax.trace.steps import Steps
from vuenb.syntax.trace.variables import Prefix, Stretch, Variables
from vuenb.syntax.tree import Tree

_LEAD_TO_A_PEEK: Final = (sites.TRY_START_OPEN, sites.TRY_ATTRIBUTE, sites.PEEK_CONDITIONAL)
_ENDS: Final = range(sites.END, sites.END_STRAY + 1)
_IMPLIED_ENDS: Final = (sites.END_PARAGRAPH, sites.END_SIBLING)
_LAST_ENDS: Final = (sites.END, sites.END_PLAIN_TEXT, *_IMPLIED_ENDS)


class _Turn(NamedTuple):
    """What holds until a step changes it. Positions index the source."""

    last: int = -1  # -1 once the loop is over.
    text_end: int | None = None  # None in a plain-text element.
    rest: int = -1
    next: int | None = None
    end_tag_length: int = 0
    pos: int = -1
    opened: int = -1  # The step that consumed a start tag's name.
    attrs: Prefix = Prefix([], 0)
    slash: str | None = None


class _Moment(NamedTuple):
    step: int  # For a warning of the builder's, the hook call that it comes from.
    offset: int  # `index`, which Vue 2.5 does not move past the last text.
    html: int
    last_tag: str | int | None  # Vue leaves 0 here when its stack empties.
    turn: _Turn


@final
class LexerVariables:
    def __init__(self, tree: Tree, steps: Steps) -> None:
        self._steps: Final = steps
        self._start: Final = int(tree.start)
        self._stop: Final = int(tree.stop)
        self._moments: Final[list[_Moment]] = []
        self._follow()

    def at(self, step: int) -> Variables:
        step, index, html, last_tag, turn = self._moments[step]
        stop, site = self._stop, self._steps.site(step)
        live: Variables = {"index": index - self._start, "html": Stretch(html, stop)}
        if turn.last >= 0:
            live["last"] = Stretch(turn.last, stop)
        live["lastTag"] = last_tag
        if site.branch == "no progress":  # It comes after the branches, and outside them.
            return live
        if turn.text_end is not None:
            live["textEnd"] = turn.text_end
        elif turn.last >= 0:
            live["endTagLength"] = turn.end_tag_length
        if turn.rest >= 0:
            live["rest"] = Stretch(turn.rest, stop)
        if turn.next is not None:
            live["next"] = turn.next
        if turn.opened >= 0 and site.branch == "start tag" and site.function != "parseHTML":
            live |= self._of_start_tag(step, index, turn)
        if site.function == "parseEndTag":
            live["pos"] = turn.pos
        return live

    def _of_start_tag(self, step: int, index: int, turn: _Turn) -> Variables:
        steps = self._steps
        start, end = steps.start(turn.opened), steps.end(turn.opened)
        match: Variables = {"tagName": Stretch(start + 1, end), "attrs": turn.attrs}
        match["start"] = start - self._start
        if turn.slash is not None:
            match["unarySlash"] = turn.slash
        if steps.site(step).function == "parseStartTag":
            return {"match": match}
        match["end"] = index - self._start
        return {"match": match, "unarySlash": turn.slash}

    def _follow(self) -> None:
        steps, moments = self._steps, self._moments
        now = _Moment(-1, self._start, self._start, None, _Turn())
        for step in range(int(steps.count)):
            if steps.number(step) != sites.WARN_TREE:
                now = self._moved(self._settled(now), step)
            moments.append(now)

    def _settled(self, now: _Moment) -> _Moment:
        """What Vue does only after the step: noting an attribute, or popping its stack."""
        steps, step = self._steps, now.step
        site = steps.number(step)
        if site == sites.ADVANCE_ATTRIBUTE:
            items = now.turn.attrs.items
            items.append(steps.text(step) or "")
            return now._replace(turn=now.turn._replace(attrs=Prefix(items, len(items))))
        if site in _LAST_ENDS:
            top = steps.top(step)
            return now._replace(last_tag=0 if top is None else top.name)
        return now

    def _moved(self, now: _Moment, step: int) -> _Moment:
        steps = self._steps
        site, tag = steps.number(step), steps.tag(step)
        index, html, last_tag, turn = now.offset, now.html, now.last_tag, now.turn
        if self._begins_a_turn(now, step):
            found = steps.source.find("<", html, self._stop)
            turn = _Turn(html, None if site == sites.TRY_STACKED_TAG else max(found - html, -1))
        if site == sites.CHARS:
            html = steps.end(step)
        elif site == sites.END_PLAIN_TEXT or steps.site(step).kind == "advance":
            index = html = steps.cursor(step)
        if site == sites.START and tag is not None and not tag.unary:
            last_tag = tag.name
        return _Moment(step, index, html, last_tag, self._went_on(turn, now, step))

    def _begins_a_turn(self, now: _Moment, step: int) -> bool:
        steps = self._steps
        site, before = steps.number(step), steps.number(now.step)
        if site == sites.PEEK_END_TAG:
            return before not in _LEAD_TO_A_PEEK or steps.end(now.step) >= 0
        if site == sites.ADVANCE_TEXT:
            return before not in sites.PEEKS or steps.start(now.step) != steps.end(step)
        if site == sites.CHARS:
            return not follows_its_advance(steps, step)
        return site in (sites.TRY_COMMENT, sites.TRY_STACKED_TAG)

    def _went_on(self, turn: _Turn, now: _Moment, step: int) -> _Turn:
        steps = self._steps
        site, start, end = steps.number(step), int(steps.start(step)), int(steps.end(step))
        if site == sites.PEEK_END_TAG:
            following = None if turn.rest < 0 else start - turn.rest
            return turn._replace(text_end=start - now.html, rest=start, next=following)
        if steps.number(now.step) == sites.PEEK_CONDITIONAL and steps.end(now.step) < 0:
            turn = turn._replace(next=-1) if turn.rest >= 0 else turn
        if site == sites.ADVANCE_START_OPEN:
            return turn._replace(opened=step, attrs=Prefix([], 0))
        if site == sites.ADVANCE_START_CLOSE:
            return turn._replace(slash="/" if steps.source.endswith("/>", start, end) else "")
        if site == sites.CHARS_PLAIN_TEXT:
            return turn._replace(end_tag_length=int(steps.end(now.step)) - end)
        if site in _LAST_ENDS:
            return turn._replace(pos=self._depth(step))
        if site == sites.WARN_UNCLOSED and steps.number(step + 1) == sites.END_OF_INPUT:
            return _Turn(pos=0)
        if site == sites.WARN_UNCLOSED and steps.number(now.step) not in _ENDS:
            while steps.number(step) != sites.END:
                step += 1
            return turn._replace(pos=self._depth(step))
        return turn

    def _depth(self, step: int) -> int:
        tag = self._steps.tag(step)
        assert tag is not None
        return int(tag.depth)
