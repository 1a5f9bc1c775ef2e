"""Vue 2's flowchart and Vue 3's state machine, for `assets/flow.js` to draw."""

from vuenb.figures.flowchart import PLACES, all_ways
from vuenb.results.player.packing import Json
from vuenb.syntax.trace.transitions import ABOUT, TRANSITIONS


def flowchart_data() -> Json:
    return {
        "boxes": [
            {
                "name": name,
                "title": place.title,
                "detail": place.detail,
                "corners": (place.side(-1, -1), place.side(1, 1)),
            }
            for name, place in PLACES.items()
        ],
        "ways": [way._asdict() for way in all_ways()],
    }


def machine_data() -> Json:
    return {
        "boxes": [
            {"name": name, "title": name, "detail": ABOUT[name]}
            for name in dict.fromkeys(way.tail for way in TRANSITIONS)
        ],
        "ways": [{"tail": tail, "head": head, "answer": on} for tail, head, on in TRANSITIONS],
    }
