"""A page's element that lacks its end tag does not take the page's scripts with it."""

import pytest

import vuenb

SCRIPT = "<script>new Vue({el: '#app', data: {key: 'hidden-</div>-word'}})</script></body>"


@pytest.mark.parametrize("selector", [{"el": "#app"}, {"template": "#app"}])
@pytest.mark.parametrize("rest", ["", "<div></div>", "<div>", "<!-- ", "<textarea>"])
def test_it_stops_before_the_script(tmp_path, selector, rest):
    page = tmp_path / "a.html"
    page.write_text(f"<body><div id=app><p>shown</p>{rest}\n{SCRIPT}")
    template = vuenb.read(page, **selector)
    assert "shown" in template.source
    assert "hidden-" not in template.source + template.text[: template.origin.stop]


def test_nothing_saved_has_the_script(tmp_path):
    page = tmp_path / "a.html"
    page.write_text(f"<body><div id=app><p>{{{{ a | b }}}}</p>\n{SCRIPT}")
    corpus = vuenb.scan(page, version="2.7")
    for template in (vuenb.read(page), corpus["a.html"]):
        assert template.source == '<div id="app"><p>{{ a | b }}</p>\n'
        template.trace.save(tmp_path / "player.html")
        assert "data: {key" not in (tmp_path / "player.html").read_text("utf-8")
    assert "data: {key" not in corpus.report().html


def test_a_closed_element_keeps_the_script_inside_it(tmp_path):
    page = tmp_path / "a.html"
    page.write_text(f"<div id=app><script>inner()</script><div>after</div></div>{SCRIPT}")
    assert vuenb.read(page).source == '<div id="app"><script>inner()</script><div>after</div></div>'
