"""The colours of figures, reprs and the explorer. The hues follow Okabe and Ito's safe set."""

from typing import NamedTuple


class Hue(NamedTuple):
    ink: str  # For text and outlines; readable on its own fill and on the background.
    fill: str


class Theme(NamedTuple):
    background: str
    text: str
    muted: str
    line: str
    blue: Hue  # Elements; capture group 1.
    green: Hue  # Expressions; group 3.
    orange: Hue  # Directives and branches; group 2.
    purple: Hue  # Components and slots; group 4.
    sky: Hue  # Group 5.
    red: Hue  # Warnings and failures.
    grey: Hue  # Text and comments.

    @property
    def groups(self) -> tuple[Hue, ...]:
        return (self.blue, self.orange, self.green, self.purple, self.sky)


THEMES = {
    "light": Theme(
        background="#ffffff",
        text="#1f2328",
        muted="#5c6570",
        line="#b4bcc6",
        blue=Hue("#005a94", "#dfeefa"),
        green=Hue("#006b4e", "#d9f3e9"),
        orange=Hue("#855400", "#fdecc8"),
        purple=Hue("#943a6c", "#f8e2ee"),
        sky=Hue("#14627f", "#d3f1fb"),
        red=Hue("#b03a00", "#fde3d5"),
        grey=Hue("#4b545e", "#f1f3f5"),
    ),
    "dark": Theme(
        background="#16191d",
        text="#e6e9ed",
        muted="#9aa4b0",
        line="#505a66",
        blue=Hue("#86c3f2", "#17344d"),
        green=Hue("#63d6ad", "#123a2e"),
        orange=Hue("#f3c05c", "#43320f"),
        purple=Hue("#eba6cd", "#47223a"),
        sky=Hue("#8fe0f7", "#113c49"),
        red=Hue("#ff9f70", "#4d2412"),
        grey=Hue("#c2c9d1", "#262b31"),
    ),
    "print": Theme(
        background="#ffffff",
        text="#000000",
        muted="#4d4d4d",
        line="#808080",
        blue=Hue("#000000", "#ffffff"),
        green=Hue("#000000", "#e6e6e6"),
        orange=Hue("#000000", "#f2f2f2"),
        purple=Hue("#000000", "#d9d9d9"),
        sky=Hue("#000000", "#cccccc"),
        red=Hue("#000000", "#ffffff"),
        grey=Hue("#333333", "#ffffff"),
    ),
}
# Drawn in the light colours, which its SVG swaps for the dark ones where the page is dark.
THEMES["auto"] = Theme(*THEMES["light"])
