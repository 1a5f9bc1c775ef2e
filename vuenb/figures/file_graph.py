"""Draws which file uses which. What does not fit is folded into its folder, and counted."""

import posixpath
from collections import Counter, defaultdict
from collections.abc import Collection
from typing import NamedTuple

import graphviz
import pandas as pd

from vuenb.figures.choices import check_count
from vuenb.figures.figure import Figure
from vuenb.figures.labels import SMALL, Line, label, typed, visible
from vuenb.figures.palette import Theme
from vuenb.figures.short_paths import tail_of
from vuenb.figures.style import add_caption, new_digraph, note, theme_named
from vuenb.wording import counted

_Edges = dict[tuple[str, str], bool]  # True where a tag makes the link.
_NODES_PER_FOLDER = 3  # A folder counts for this many, as it has many more arrows than a file.
_ARROWS_PER_BOX = 2  # Once folders are folded. More cannot be followed by eye.


class _Group(NamedTuple):
    """One box: a file, or some of the files under a folder."""

    folder: str
    files: list[str]


def draw_structure(
    files: list[str],
    links: pd.DataFrame,
    dead: set[str],
    centre: str | None,
    distance: int,
    max_nodes: int,
    theme_name: str,
) -> Figure:
    check_count("distance", distance, 1, optional=False)
    check_count("max_nodes", max_nodes, 2, optional=False)
    theme, scanned = theme_named(theme_name), set(files)
    edges = _edges(links, scanned, centre)
    if centre is None:
        shown = scanned | {user for user, _ in edges}
        if len(shown) > max_nodes:  # Between folders, scripts would only add arrows.
            edges = {pair: tag for pair, tag in edges.items() if tag}
            shown = scanned | {user for user, _ in edges}
        groups = _grouped(shown, max_nodes)
    else:
        users = _reach(edges, centre, distance, upward=True)
        used = _reach(edges, centre, distance, upward=False)
        edges = users | used
        below = {target for _, target in used} - {centre}
        above = {user for user, _ in users} - below - {centre}
        room = max(max_nodes - 1 - len(above), (max_nodes - 1) // 2)
        groups = [*_grouped([centre], 1), *_grouped(below, room)]
        groups += _grouped(above, max_nodes - len(groups))

    digraph = new_digraph(theme, rankdir="LR", ranksep="0.75", nodesep="0.12", newrank="true")
    # An unseen frame, whose margin keeps the folders' frames apart.
    unseen = {"style": "invis", "margin": "8", "label": ""}
    with digraph.subgraph(name="cluster", graph_attr=unseen) as inside:
        _add_boxes(inside, theme, groups, edges, centre, dead)
    notes = _add_arrows(digraph, theme, groups, edges)
    add_caption(digraph, [note(text, theme.muted) for text in notes])
    title = f"What uses {visible(centre, 200)}, and what it uses" if centre else "What uses what"
    count = counted(sum(len(group.files) for group in groups), "file")
    return Figure(digraph, title, f"{title}: {count} and {counted(len(edges), 'link')}.")


def _edges(links: pd.DataFrame, scanned: set[str], centre: str | None) -> _Edges:
    edges: _Edges = {}
    for user, target, how in zip(
        *(links[c].tolist() for c in ("file", "target", "how")), strict=True
    ):
        if (target in scanned or target == centre) and (how != "re-export" or user == centre):
            edges[user, target] = how == "tag" or edges.get((user, target), False)
    return edges


def _reach(edges: _Edges, centre: str, distance: int, *, upward: bool) -> _Edges:
    leaving = defaultdict(list)
    for pair in edges:
        leaving[pair[upward]].append(pair)
    found: _Edges = {}
    reached = [(centre, 0)]
    for file, steps in reached:
        for pair in leaving.pop(file, []) if steps < distance else ():
            found[pair] = edges[pair]
            reached.append((pair[not upward], steps + 1))
    return found


def _grouped(files: Collection[str], most: int) -> list[_Group]:
    """Takes the largest parts out of the largest folder, for as long as there is room."""
    if len(files) <= most:
        return [_group([file]) for file in sorted(files)]
    groups = [_group(sorted(files))]
    parts = {0: _parts(groups[0])}
    while len(groups) < most / _NODES_PER_FOLDER and any(parts.values()):
        i = max((i for i in parts if parts[i]), key=lambda i: len(parts[i][-1]))
        taken = parts[i].pop()
        rest = sorted(set(groups[i].files).difference(taken))
        groups[i] = _group(rest)
        groups.append(_group(taken))
        parts |= {each: _parts(groups[each]) for each in (i, len(groups) - 1)}
    return sorted(groups)


def _group(files: list[str]) -> _Group:
    return _Group(posixpath.commonpath([posixpath.dirname(file) for file in files]), files)


def _parts(group: _Group) -> list[list[str]]:
    """Its subfolders' files, the largest last. None is taken that would leave one file alone."""
    parts = defaultdict(list)
    for file in group.files:
        head, slash, _ = file.removeprefix(f"{group.folder}/").partition("/")
        if slash:
            parts[head].append(file)
    return sorted((p for p in parts.values() if len(p) < len(group.files) - 1), key=len)


def _add_boxes(
    digraph: graphviz.Digraph,
    theme: Theme,
    groups: list[_Group],
    edges: _Edges,
    centre: str | None,
    dead: set[str],
) -> None:
    by_folder = defaultdict(list)
    for number, group in enumerate(groups):
        by_folder[_frame_of(group)].append((f"n{number}", group))
    folded = any(len(group.files) > 1 for group in groups)
    for number, (folder, members) in enumerate(sorted(by_folder.items())):
        # Frames around folded folders say nothing more, and force long detours on the arrows.
        framed = bool(folder) and not folded
        with digraph.subgraph(name=f"{'cluster' if framed else 'loose'}{number}") as frame:
            if framed:
                heading = typed(tail_of(f"{folder}/"), theme, theme.muted, limit=48, size=SMALL)
                frame.attr(label=label(heading, size=SMALL), style="rounded,filled", margin="7")
                frame.attr(color=theme.line, fillcolor=theme.grey.fill, penwidth="0.5")
            for name, group in members:
                lines, looks = _box(group, theme, centre, dead, framed=framed)
                frame.node(name, label(*lines), **looks)
            if framed and centre is None:  # One column, but for those that a neighbour uses.
                own = {group.files[0] for _, group in members}
                inner = {target for user, target in edges if user in own}
                with frame.subgraph(graph_attr={"rank": "same"}) as column:
                    for name in (name for name, group in members if group.files[0] not in inner):
                        column.node(name)


def _frame_of(group: _Group) -> str:
    """`SearchBox/index.vue` is drawn beside its folder's neighbours, as it is imported."""
    is_index = posixpath.basename(group.files[0]) == "index.vue" and len(group.files) == 1
    return posixpath.dirname(group.folder) if is_index else group.folder


def _box(
    group: _Group, theme: Theme, centre: str | None, dead: set[str], *, framed: bool
) -> tuple[list[Line], dict[str, str]]:
    if len(group.files) > 1:
        folder = tail_of(f"{group.folder}/") if group.folder else "elsewhere"
        name = typed(folder, theme, theme.blue.ink, limit=48, bold=True)
        looks = {"color": theme.blue.ink, "fillcolor": theme.blue.fill, "shape": "folder"}
        return [name, note(counted(len(group.files), "file"), theme.muted)], looks | {
            "style": "filled"
        }
    file, folder = group.files[0], _frame_of(group)
    hue = theme.orange if file == centre else theme.purple if file.endswith(".vue") else theme.grey
    lines = [typed(file.removeprefix(f"{folder}/"), theme, hue.ink, bold=hue is not theme.grey)]
    looks = {"color": hue.ink, "fillcolor": theme.background if hue is theme.grey else hue.fill}
    if folder and not framed:
        lines.append(typed(tail_of(f"{folder}/"), theme, theme.muted, limit=48, size=SMALL))
    if file == centre:
        looks["penwidth"] = "2.2"
    if file in dead:
        lines.append(note("unused", theme.red.ink))
        looks |= {"style": "rounded,filled,dashed", "fillcolor": theme.background}
    return lines, looks


def _add_arrows(
    digraph: graphviz.Digraph, theme: Theme, groups: list[_Group], edges: _Edges
) -> list[str]:
    """Returns the caption's lines."""
    box_of = {file: number for number, group in enumerate(groups) for file in group.files}
    weights: Counter[tuple[int, int]] = Counter()
    by_tag = set()
    for (user, target), is_tag in edges.items():
        if (pair := (box_of[user], box_of[target]))[0] != pair[1]:
            weights[pair] += 1
            by_tag |= {pair} if is_tag else set()
    heaviest = max(weights.values(), default=1)
    drawn = _heaviest(weights) if len(box_of) > len(groups) else set(weights)
    for tail, head in sorted(drawn):
        weight = weights[tail, head]
        looks = {"color": theme.muted, "style": "solid" if (tail, head) in by_tag else "dashed"}
        if heaviest > 1:
            looks["penwidth"] = f"{0.5 + 3 * (weight / heaviest) ** 0.7:.2f}"
        if weight > 1:
            looks["label"] = label(note(f" {weight:,} ", theme.muted), size=SMALL)
        if len(box_of) == len(groups):
            looks |= {"tailport": "e", "headport": "w", "penwidth": "0.7"}
        digraph.edge(f"n{tail}", f"n{head}", **looks)
    notes = [
        "An arrow points to what a file uses"
        + ("." if len(by_tag) == len(weights) else "; dashed, in a script only.")
    ]
    if heaviest > 1:
        notes.append(
            "Numbers count pairs of files. A folder leaves out what is drawn apart from it."
        )
    if len(weights) > len(drawn):
        notes.append(f"Not drawn: {counted(len(weights) - len(drawn), 'light arrow')}.")
    return notes


def _heaviest(weights: Counter[tuple[int, int]]) -> set[tuple[int, int]]:
    """Each box keeps its own heaviest arrow, so that none seems to stand alone."""
    ranked = [pair for pair, _ in weights.most_common()]
    own = {box: pair for pair in reversed(ranked) for box in pair}
    return {*own.values(), *ranked[: len(own) * _ARROWS_PER_BOX]}
