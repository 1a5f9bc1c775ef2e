"""The figures of Vue 3's state machine: all of it with a template's path, or one state's part."""

import graphviz

from vuenb.figures.choices import check_count
from vuenb.figures.figure import Figure
from vuenb.figures.flowchart import Now, Traffic
from vuenb.figures.labels import CUT, SMALL, Line, Span, label, plain, typed
from vuenb.figures.palette import Hue, Theme
from vuenb.figures.style import add_caption, lit, new_digraph, note, theme_named, way_looks
from vuenb.syntax.trace.steps import Steps
from vuenb.syntax.trace.transitions import ABOUT, FIRST_STATE, TRANSITIONS, Transition, stay_at
from vuenb.syntax.tree import Tree
from vuenb.wording import counted

_HUES = {
    "text": "green",
    "interpolation": "green",
    "raw text": "sky",
    "character reference": "sky",
    "start tag": "blue",
    "attribute": "orange",
    "directive": "orange",
    "end tag": "purple",
}
_STATES = list(dict.fromkeys(way.tail for way in TRANSITIONS))
_KEY = "␣ is whitespace, and “end” is ␣, /, > or =. A line in a box is a jump to that state."
# Arrows that span more rows than one, so that the side branches stand beneath one another.
_DROPS = {
    "InRCDATA": 2,
    "BeforeClosingTagName": 3,
    "InProcessingInstruction": 6,
    "BeforeDeclaration": 7,
}
_HUBS = (FIRST_STATE, "InRCDATA", "InEntity")


def state_hue(about: str, theme: Theme) -> Hue:
    hue: Hue = getattr(theme, _HUES.get(about, "grey"))
    return hue


def draw_machine(counts: Traffic | None, theme_name: str, now: Now | None = None) -> Figure:
    theme = theme_named(theme_name)
    digraph = new_digraph(theme, ranksep="0.2", nodesep="0.12", splines="true")
    reached = {FIRST_STATE, *(head for _, head in counts or {})}
    told = []
    jumps: dict[str, list[Line]] = {state: [] for state in _STATES}
    for way in TRANSITIONS:
        count = None if counts is None else counts.get((way.tail, way.head), 0)
        times, (ink, edge) = f" ×{count:,}" if count else "", way_looks(count, theme)
        if _is_jump(way):
            jumps[way.tail].append(note(f"{way.trigger} → {way.head}{times}", ink))
        else:
            words = label(note(f" {way.trigger}{times}", ink), size=SMALL)
            digraph.edge(way.tail, way.head, words, minlen=str(_DROPS.get(way.head, 1)), **edge)
        taken = "" if count is None else f", {counted(count, 'time')}"
        told.append(f"From {way.tail} to {way.head} on {way.trigger}{taken}")
    for state, lines in jumps.items():
        looks = lit(theme) if now is not None and state == now.box else {}
        _add_state(digraph, state, state, lines, counts is None or state in reached, theme, **looks)
    title, caption = "The states of Vue 3's tokenizer", [_KEY]
    if counts is not None:
        changes = counted(sum(counts.values()), "change")
        title += f", and the {changes} of state that this template took"
        caption.insert(0, f"{changes} of state in Vue 3. Dashed ways were not taken.")
        if now is not None:
            title += f" up to step {now.step:,}"
            caption[0] = f"Up to step {now.step:,}, in {now.box}: {caption[0]}"
    add_caption(digraph, [note(line, theme.muted) for line in caption])
    return Figure(digraph, title, "\n".join(told))


def draw_state(tree: Tree, steps: Steps, step: int, context: int, theme_name: str) -> Figure:
    """The state that a step enters or happens in, with the way in and every way out."""
    theme = theme_named(theme_name)
    check_count("context", context, 0, optional=False)
    state, previous = stay_at(steps, step)
    digraph = new_digraph(theme, rankdir="LR", ranksep="0.25")
    kind, name = steps.site(step).kind, steps.name(step)
    doing = {"callback": f"calls {name}", "warn": f"⚠ {name}"}.get(kind, "entered")
    ink = theme.red.ink if kind == "warn" else theme.text
    _add_state(digraph, "now", state, [note(doing, ink)], True, theme, penwidth="2")
    for number, way in enumerate(TRANSITIONS):
        is_way_in = (way.tail, way.head) == (previous, state)
        if is_way_in or way.tail == state:
            other, looks = f"n{number}", way_looks(int(is_way_in), theme)
            _add_state(digraph, other, way.tail if is_way_in else way.head, [], is_way_in, theme)
            ends = (other, "now") if is_way_in else ("now", other)
            digraph.edge(*ends, label(note(way.trigger, looks.ink), size=SMALL), **looks.edge)
    caption = [_excerpt(tree, steps, step, context, theme)]
    caption.append(
        note(f"Step {step:,}. Dashed ways are those that it can take next.", theme.muted)
    )
    add_caption(digraph, caption)
    origin = f", which it entered from {previous}" if previous else ""
    title = f"Vue 3's tokenizer in the state {state}{origin}"
    return Figure(digraph, title, "\n".join([f"{state}: {doing}", *map(plain, caption)]))


def _is_jump(way: Transition) -> bool:
    """Arrows back, and to the states that most others lead to, would cover the page."""
    if way.head in _HUBS:
        return (way.tail, way.head) not in (
            (FIRST_STATE, "InEntity"),
            ("BeforeAttrName", "InRCDATA"),
        )
    return way.tail in _HUBS[1:] or _STATES.index(way.head) < _STATES.index(way.tail)


def _add_state(
    digraph: graphviz.Digraph,
    name: str,
    state: str,
    lines: list[Line],
    reached: bool,
    theme: Theme,
    **looks: str,
) -> None:
    ink, fill = state_hue(ABOUT[state], theme) if reached else (theme.line, theme.background)
    title = [Span(state, ink if reached else theme.muted, reached, SMALL)]
    words = label(title, *lines, size=SMALL)
    digraph.node(name, words, fontsize=f"{SMALL:g}", **{"color": ink, "fillcolor": fill, **looks})


def _excerpt(tree: Tree, steps: Steps, step: int, context: int, theme: Theme) -> Line:
    """The source around the step. A state's own part is the character that led to it."""
    start = steps.start(step)
    end = min(start + 1, tree.stop) if steps.site(step).kind == "state" else steps.end(step)
    before, after = max(tree.start, start - context), min(tree.stop, end + context)
    around = tree.text[before:start], tree.text[end:after]
    left, right = (typed(text, theme, theme.muted, limit=8 * context + 1) for text in around)
    own = typed(tree.text[start:end], theme, theme.text, bold=True)
    marked = [Span("«", theme.blue.ink), *own, Span("»", theme.blue.ink)]
    cuts = [Span(CUT * is_cut, theme.muted) for is_cut in (before > tree.start, after < tree.stop)]
    return [cuts[0], *left, *marked, *right, cuts[1]]
