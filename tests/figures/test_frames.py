import base64
import io
import re
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageColor
from pypdf import PdfReader

import vuenb
from vuenb.cli import main
from vuenb.figures.ghosts import with_ghosts
from vuenb.figures.palette import THEMES
from vuenb.figures.storyboard.growing_tree import GrowingTree
from vuenb.results import step_frames

LIST = '<ul id="a">\n  <li v-if="n > 1">购物 {{ n }}</li>\n  <li v-else>none<b></li>\n</ul>'
LONG = "<main>\n" + "".join(f"  <p>row {n}</p>\n" for n in range(60)) + "</main>"
TRICKY = [
    LIST,
    '<div><p id="a">1<2<div>{{ n | kg }}</div></p></div>',
    '<a v-if="x">1</a><b v-else>2</b><i>second <u>root</u></i>',
    '<div><input :type="t" v-model="v"><p v-else>stray</p><style>a{}</style></div>',
    '<c v-slot="x"><b>{{ x }}</b> </c>',
    "<c><template #a>1</template> <template #a><b>2</b></template><i>3</i></c>",
    '<c><a v-if="x"/><b slot-scope="s"/><i v-else/></c>',
    "<p> a &amp;  b\n <!-- c --> <pre>\n x</pre><textarea>&lt;</textarea><b",
]
VERSIONS = ["2.5", "2.7", "3"]


def places(figure, kind):
    """The left and top of each box of that class, by its text."""
    found = {}
    for group in ElementTree.fromstring(figure.svg).iterfind(".//{*}g"):
        if kind in group.get("class", "").split():
            shape = next(each for each in group if each.get("d") or each.get("points"))
            numbers = [*map(float, re.findall(r"[-\d.]+", shape.get("d") or shape.get("points")))]
            text = "".join(each.text for each in group.iterfind(".//{*}text"))
            found[text] = min(numbers[::2]), min(numbers[1::2])
    return found


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("source", TRICKY)
def test_the_tree_is_the_one_that_a_halted_parse_has(source, version):
    parse = vuenb.parse(source, version=version).parse
    deep = parse.deep_steps()
    tree = GrowingTree(deep.history)
    for step in map(deep.over, range(parse.step_count())):
        tree.play_to(step)
        halted, open_elements = parse.after_deep_step(step)
        visits, ghosts = with_ghosts(halted)
        expected = [
            (v.depth, getattr(v.node, "tag", None) or v.node.text, v.node in ghosts) for v in visits
        ]
        rows = tree.rows()
        assert (tree.rows(3), len(tree)) == (rows[-3:], len(rows))
        assert [
            (
                row.visit.depth,
                row.text or getattr(row.visit.node, "tag", None) or row.visit.node.text,
                row.is_dropped or row.in_dropped,
            )
            for row in rows
        ] == expected
        assert [r.visit.node.tag for r in rows if r.is_open] == [e.tag for e in open_elements[::-1]]


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("source", TRICKY)
def test_all_frames_have_one_size(source, version):
    frames = vuenb.parse(source, version=version).frames(grain="builder")
    assert len({frame.size for frame in frames[::7]} | {frames[-1].size}) == 1


@pytest.mark.parametrize("version", ["2.7", "3"])
def test_a_node_stays_where_it_appeared(version):
    frames = vuenb.parse("<a><b>1</b><i><u>2</u></i></a>", version=version).frames()
    seen = {
        (text[:3], round(x), round(y))
        for frame in frames
        for text, (x, y) in places(frame, "element").items()
    }
    assert sorted(tag for tag, _, _ in seen) == ["<a>", "<b>", "<i>", "<u>"]


@pytest.mark.parametrize("version", ["2.7", "3"])
def test_a_frame_shows_its_step(version, words):
    frames = vuenb.parse("<a><b>12</b></a>", version=version).frames()
    for step, frame in zip(frames.steps, frames, strict=True):
        assert tuple(words(frame, "stack")) == step.stack
        assert step.explanation.replace(" ", "") in words(frame).replace(" ", "")
    cursors = [places(frame, "cursor")[""][0] for frame in frames]
    read = [step.cursor - frames.steps[0].cursor for step in frames.steps]
    assert [round((x - cursors[0]) / 6.02) for x in cursors] == read


def test_grains_and_ranges():
    t = vuenb.parse('<p v-if="a">b</p>')
    assert [step.kind for step in t.frames().steps] == ["start", "chars", "end"]
    assert t.frames(grain="attempts").steps == list(t.trace)
    assert t.frames(grain="matches").steps == [s for s in t.trace if s.matched is not False]
    assert "processIf" in [step.name for step in t.frames(grain="builder").steps]
    assert t.trace.deep.frames().steps == t.frames(grain="builder").steps
    assert t.trace.deep.frames(grain="attempts").steps == list(t.trace.deep)
    for steps in range(3, 9), slice(3, 9), t.trace[3:9]:
        assert t.frames(grain="attempts", steps=steps).steps == list(t.trace[3:9])
    assert t.frames()[1:][0].dot == t.frames()[1].dot


def test_the_last_frame_has_the_finished_tree(words):
    last = vuenb.parse("<a/>\n<b/>", version="3").frames()[-1]
    assert (words(last, "element"), words(last, "text")) == (["<a>", "<b>"], [])


def test_a_long_template_scrolls(words):
    frames = vuenb.parse(LONG).frames()
    assert frames[0].size == frames[100].size == frames[-1].size
    assert frames[0].size[1] < 720
    assert "row 59" not in words(frames[0])
    assert words(frames[-1]).count("row 59") == 2
    assert re.search(r"↑ \d+ nodes", words(frames[-1]))


def test_pug_shows_its_html_by_the_lines_of_the_file(tmp_path, words):
    (file := tmp_path / "A.vue").write_text('\n<template lang="pug">\nul\n  li two\n</template>')
    assert "3<ul>4<li>two</li></ul>" in words(vuenb.read(file).frames()[-1])


def test_text_stays_text(words):
    text = '\\N "&lt;/td> \x00 ' + "宽" * 300
    frames = vuenb.parse(f"<p title='{text}'>{text}</p>").frames()
    assert '\\N "&lt;/td> \\u{0}' in words(frames[-1])
    assert len({frame.size for frame in frames}) == 1


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"grain": "token"}, ValueError, "Did you mean 'tokens'"),
        ({"steps": 3}, TypeError, "takes a range"),
        ({"steps": range(900, 999)}, ValueError, "no steps"),
        ({"steps": vuenb.parse("<b/>").trace}, ValueError, "another parse"),
        ({"detail": "fields"}, ValueError, "'tags', 'attributes'"),
    ],
)
def test_mistakes(options, error, message):
    with pytest.raises(error, match=message):
        vuenb.parse(LIST).frames(**options)


def test_the_limit_on_frames():
    t, most = vuenb.parse(LONG * 2), step_frames.MAX_FRAMES
    assert len(t.frames(grain="attempts", steps=range(most))) == most
    with pytest.raises(vuenb.LimitError, match=r"1,000 frames.*range of steps"):
        t.frames(grain="attempts", steps=range(most + 1))


def test_the_notebook_shows_each_frame_as_an_image():
    frames = vuenb.parse("<p>a</p>").frames(theme="dark")
    images = re.findall(r'base64,([^"]+)', frames._repr_html_())
    assert [base64.b64decode(each).decode() for each in images] == [each.svg for each in frames]
    assert repr(frames) == "<Frames: 3 frames, from step 8 to 17>"


def test_a_pdf_has_a_page_for_each_frame(latin_font, tmp_path):
    frames = vuenb.parse("<p>a</p>").frames()
    pages = PdfReader(frames.save(tmp_path / "talk.pdf")).pages
    assert len({tuple(page.mediabox) for page in pages}) == 1
    for step, page in zip(frames.steps, pages, strict=True):
        assert f"Step {step.index} of" in page.extract_text()


@pytest.mark.parametrize("theme", THEMES)
def test_a_gif_loops_in_the_theme(latin_font, theme):
    frames = vuenb.parse("<p>a</p>").frames(theme=theme)
    gif, times = Image.open(io.BytesIO(frames.gif(dpi=96, seconds=0.5))), []
    for number in range(gif.n_frames):
        gif.seek(number)
        times.append(gif.info["duration"])
        assert gif.convert("RGB").getpixel((1, 1)) == ImageColor.getrgb(THEMES[theme].background)
    assert (times, gif.info["loop"]) == ([500, 500, 1500], 0)
    assert gif.size == pytest.approx(frames[0].size, abs=1.5)


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_fewer_frames_replace_more_and_nothing_else(tmp_path):
    frames = vuenb.parse("<p><b>a</b></p>").frames()
    frames.save(tmp_path)
    edited = (tmp_path / "frame-0005.svg").read_bytes().replace(b"Source", b"Input")
    own = {"frame-0005.svg": edited, "frame-0009.svg": b"<svg/>", "notes.txt": b"mine"}
    for name, content in own.items():
        (tmp_path / name).write_bytes(content)
    frames[:2].save(tmp_path)
    assert contents(tmp_path).keys() == {"frame-0001.svg", "frame-0002.svg", *own}
    assert own.items() < contents(tmp_path).items()
    assert frames[:2].is_saved_in(tmp_path)
    assert not frames[:1].is_saved_in(tmp_path)

    before = contents(tmp_path)
    with pytest.raises(FileExistsError, match=r"frame-0005\.svg is not a frame as vuenb wrote it"):
        frames.save(tmp_path)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("failing", range(9))
def test_a_save_that_fails_leaves_the_earlier_frames(tmp_path, monkeypatch, failing):
    vuenb.parse("<p>a</p>").frames().save(tmp_path)
    before, replace, calls = contents(tmp_path), type(tmp_path).replace, iter(range(99))

    def unreliable(source, target):
        if next(calls) == failing:
            raise KeyboardInterrupt
        return replace(source, target)

    monkeypatch.setattr(type(tmp_path), "replace", unreliable)
    with pytest.raises(KeyboardInterrupt):
        vuenb.parse("<b>c</b>").frames().save(tmp_path)
    assert contents(tmp_path) == before


def test_other_suffixes_are_refused(tmp_path):
    with pytest.raises(ValueError, match="folder of SVGs"):
        vuenb.parse("<p/>").frames().save(tmp_path / "a.png")
    assert contents(tmp_path) == {}


def test_the_command_saves_frames_and_checks_them(latin_font, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.html").write_text("<p>a</p>")
    command = ["draw", "a.html", "--kind", "frames", "-o"]
    assert main([*command, "out", "--check"]) == 1
    assert main([*command, "out"]) == main([*command, "out", "--check"]) == 0
    assert main([*command, "out", "--check", "--grain", "matches"]) == 1
    assert main([*command, "a.gif", "--grain", "attempts", "--steps", "2:6", "--seconds", "2"]) == 0
    with Image.open("a.gif") as gif:
        assert (gif.n_frames, gif.info["duration"]) == (4, 2000)


def test_the_tree_scrolls_back_to_what_a_transform_works_on(words):
    deep = vuenb.parse(f"<a :b='c'>{LONG * 2}</a>", version="3").trace.deep
    first = next(step.index for step in deep if step.kind == "pass" and step.node.tag == "a")
    frame = deep[first - 3 : first + 1].frames(grain="attempts")[-1]
    assert words(frame, "highlighted")[0].startswith("<a>")
    assert re.search(r"↓ \d+ nodes", words(frame))


def test_a_long_warning_deep_in_the_tree_does_not_widen_its_frame(words):
    frames = vuenb.parse("<a>" * 9 + '<b c="{{d}}"></b>').frames()
    assert "⚠ interpolation-in-" in "".join(words(frames[-1], "element"))
    assert frames[0].size == frames[-1].size


@pytest.mark.parametrize(
    ("text", "runs"),
    [
        ("مرحبا بالعالم، كيف؟ ok", ["مرحبا بالعالم، كيف؟", "ok"]),
        ("שלום, עולם", ["שלום, עולם"]),
        ("می\u200cخواهم", ["می\u200cخواهم"]),
        ("नमस्ते दुनिया", ["नमस्ते", "दुनिया"]),
        ("ที่นี่น้ำ", ["ที่นี่น้ำ"]),
        ("👨\u200d👩\u200d👧购物", ["👨\u200d👩\u200d👧", "购", "物"]),
    ],
)
def test_the_source_keeps_together_the_letters_that_shape_each_other(text, runs):
    svg = vuenb.parse(f"<p>{text}</p>").frames()[-1].svg
    drawn = [each.text for each in ElementTree.fromstring(svg).iterfind(".//{*}text")]
    after_the_tag = drawn[drawn.index("<p>") + 1 :]
    assert after_the_tag[: len(runs) + 1] == [*runs, "</p>"]
