import pytest

import vuenb


@pytest.mark.parametrize("level", ["<div>", "<div/>", "<span><div></span>", "<ul><li>"])
def test_a_deep_page_is_refused_before_it_is_parsed(write, level):
    page = write("index.html", '<p id="app"></p>' + level * 9000)
    with pytest.raises(vuenb.LimitError, match="8,192 levels"):
        vuenb.read(page, el="#app")


@pytest.mark.parametrize(
    ("start", "piece"),
    [
        ("<table>", "<tr><td><b>a</b><br>"),
        ("<svg>", "<path d='M0 0'/>"),
        ("<script>", "'<div>';"),
        ("", "<!-- <div> -->"),
    ],
)
def test_a_long_page_is_not_deep(write, start, piece):
    page = write("index.html", '<p id="app"></p>' + start + piece * 9000)
    assert vuenb.read(page, el="#app").root.tag == "p"
