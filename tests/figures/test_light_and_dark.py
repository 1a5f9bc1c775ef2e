"""An adaptive SVG takes the colours of the page around it, as Chromium draws it."""

import base64
import io

import pytest
from PIL import Image, ImageColor

import vuenb
from vuenb.figures.palette import THEMES

browsing = pytest.importorskip("browsing", reason="The browser tests need playwright.")


def has_background(element, theme):
    picture = Image.open(io.BytesIO(element.screenshot())).convert("RGB")
    return picture.getpixel((4, 4)) == ImageColor.getrgb(THEMES[theme].background)


@pytest.mark.parametrize("system", ["light", "dark"])
@pytest.mark.parametrize("site", ["light", "dark"])
def test_it_follows_the_site_inline_and_as_an_image(browser, system, site):
    svg = vuenb.parse("<p>a</p>").graph(theme="auto").svg
    image = f'<img src="data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}">'
    with browser.new_page(color_scheme=system) as page:
        page.set_content(f'<body style="color-scheme: {site}; background: red">{svg}{image}')
        assert has_background(page.locator("svg"), site)
        assert has_background(page.locator("img"), site)


def test_a_figure_follows_jupyterlab(browser, tmp_path):
    with browsing.jupyter_lab(tmp_path) as lab, browsing.new_page(browser) as page:
        notebook = lab.open(page)
        notebook.show("import vuenb; vuenb.parse('<p>a</p>').graph()")
        figure = page.locator(".jp-RenderedSVG img")
        assert has_background(figure, "light")
        notebook.set_theme("JupyterLab Dark")
        page.locator("#jupyterlab-splash").wait_for(state="detached")
        assert has_background(figure, "dark")
