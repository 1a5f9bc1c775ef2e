"""Makes the SVG of a light figure follow light and dark.

`light-dark()` goes by `color-scheme`. An inline SVG inherits that from its page, and one in an
`<img>` is told it. A viewer that knows nothing of this shows the light colours.
"""

from collections.abc import Iterator

from vuenb.figures.palette import THEMES, Hue, Theme

CLASS = "vuenb-auto"


def adaptive(svg: str) -> str:
    rules = "".join(
        f':where(.{CLASS} [{paint}="{light}"]){{{paint}:light-dark({light},{dark})}}'
        for light, dark in zip(_colours(THEMES["light"]), _colours(THEMES["dark"]), strict=True)
        for paint in ("fill", "stroke")
        if f'{paint}="{light}"' in svg
    )
    opening, _, rest = svg.partition(">")
    before, description_end, after = rest.partition("</desc>")
    style = f"<style>.{CLASS}:root{{color-scheme:light dark}}{rules}</style>"
    return f'{opening} class="{CLASS}">{before}{description_end}\n{style}{after}'


def _colours(theme: Theme) -> Iterator[str]:
    for field in theme:
        yield from field if isinstance(field, Hue) else [str(field)]
