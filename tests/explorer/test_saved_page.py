"""The player in Chromium, on the page that `trace.save` writes."""

import re

import pytest

import vuenb

browsing = pytest.importorskip("browsing", reason="The browser tests need playwright.")
expect = browsing.expect

SOURCE = '<div>\n  <p id="a">one<h1 v-if="b">{{ c }}</h1>\n  <a href="/"<b>two\n</div>'
PAGES = ("/steps.html", "/post.html")


@pytest.fixture
def show(browser, tmp_path):
    page = browsing.new_page(browser, {"width": 1000, "height": 600})
    trouble = []
    page.on("pageerror", trouble.append)
    page.on("request", lambda sent: sent.url.endswith(PAGES) or trouble.append(sent.url))

    def show(trace, **opening):
        page.goto(trace.save(tmp_path / "steps.html", **opening).as_uri())
        return page

    yield show
    page.close()
    assert trouble == []


def embed(page, tmp_path, size='width="900" height="500"'):
    """Opens a post that has the saved page in a frame. Playwright serves both, as one origin."""
    (tmp_path / "post.html").write_text(
        "<style>.night { color: #ddd } iframe { border: 0 }</style>"
        '<a href="steps.html#8" target="player">see</a>'
        f'<iframe name="player" {size} src="steps.html"></iframe>'
    )
    page.route(
        "**/*", lambda route: route.fulfill(path=tmp_path / route.request.url.split("/")[-1])
    )
    page.goto("http://localhost/post.html")
    return page.frame("player")


def is_at(page, step):
    expect(page.locator(".vn-counter")).to_contain_text(f"{step.index} /")
    spoken = step.explanation.replace("“", "").replace("”", "")
    expect(page.locator(".vn-sentence")).to_have_text(spoken)


def first(t, kind, name):
    return next(s for s in t.trace if (s.kind, s.name) == (kind, name) and s.matched is not False)


def source(page, text):
    return page.locator(".vn-source .vn-linked", has_text=text).first


def test_each_grain_stops_where_it_should(show):
    t = vuenb.parse("<p a>b</p>")
    page = show(t.trace)
    grains = {
        "attempts": list(t.trace[1:]),
        "matches": [step for step in t.trace if step.matched is not False],
        "tokens": [step for step in t.trace if step.kind in ("start", "chars", "end")],
    }
    for grain, steps in grains.items():
        page.get_by_role("button", name=grain).click()
        page.keyboard.press("Home")
        for step in steps:
            page.keyboard.press("ArrowRight")
            is_at(page, step)
        page.get_by_label("back").click()
        is_at(page, steps[-2])


def test_jumps_slider_and_play(show):
    t = vuenb.parse(SOURCE)
    page = show(t.trace)
    page.get_by_role("button", name="failed tag").click()
    expect(page.locator(".vn-sentence")).to_contain_text("the start tag fails")
    page.keyboard.press("w")
    is_at(page, first(t, "warn", "unclosed-tag"))
    page.get_by_role("slider").fill("8")
    is_at(page, t.trace[8])
    page.clock.install()
    page.keyboard.press(" ")
    page.clock.run_for(200_000)
    is_at(page, t.trace[-1])
    expect(page.get_by_label("play")).to_have_attribute("aria-pressed", "false")


def test_a_match_shows_its_groups_and_the_lexers_state(show):
    t = vuenb.parse('<div>😀<p 😀="𝒳y">b</p></div>')
    page = show(t.trace)
    source(page, "𝒳y").click()
    step = first(t, "regex", "attribute")
    is_at(page, step)
    expect(page.locator(".vn-source .vn-group")).to_have_text(["😀", "=", "𝒳y"])
    assert "".join(page.locator(".vn-consumed").all_text_contents()) == "<div>😀<p"
    expect(page.locator(".vn-pattern")).to_have_text(f"attribute{step.pattern}")
    colour = "each => each.map(e => getComputedStyle(e).color)"
    in_pattern = page.locator(".vn-pattern .vn-group").evaluate_all(colour)
    assert len(set(in_pattern)) == 5
    assert page.locator(".vn-source .vn-group").evaluate_all(colour) == in_pattern[:3]
    expect(page.locator(".vn-place")).to_contain_text("parseStartTag() · start tag branch")
    page.keyboard.press("t")
    expect(page.locator(".vn-call")).to_have_text('start("p", [{name: "😀", value: "𝒳y"}], false)')
    expect(page.locator(".vn-open-tag")).to_have_text(["div", "p"])


def test_source_tree_tables_and_code_are_linked(show):
    t = vuenb.parse(SOURCE)
    page = show(t.trace)
    lit = page.locator(".vn-panel .vn-lit")
    source(page, "v-if").hover()
    expect(lit).to_have_text('<h1 v-if="b">not built yet')
    page.keyboard.press("End")
    page.locator(".vn-panel .vn-row", has_text='<p id="a">').hover()
    expect(page.locator(".vn-source .vn-lit")).to_have_text(["<p", ' id="a"', ">", "one"])
    page.mouse.down()
    page.mouse.up()
    is_at(page, first(t, "start", "p"))

    page.get_by_role("tab", name="Captures").click()
    source(page, "<h1").hover()
    expect(lit).to_have_text("h1v-if=b··")
    page.get_by_role("tab", name="Render").click()
    source(page, "{{ c }}").hover()
    expect(lit.first).to_contain_text("_v(")
    page.locator(".vn-panel .vn-linked", has_text='"one"').click()
    expect(page.locator(".vn-call")).to_have_text('chars("one")')
    page.get_by_role("tab", name="Warnings").click()
    page.locator(".vn-warning").click()
    is_at(page, first(t, "warn", "unclosed-tag"))


def test_the_tree_shows_only_what_is_built(show):
    t = vuenb.parse("<div>a<p>b</p><i/></div>")
    page = show(t.trace)
    rows = page.locator(".vn-node")
    source(page, "<p").click()
    expect(rows).to_have_text(["<div>open", '"a"', "<p>open", "", ""])
    page.keyboard.press("ArrowLeft")
    expect(rows).to_have_text(["<div>open", '"a"', "<p>not built yet", "", ""])


def test_the_json_is_linked_to_the_source(show):
    t = vuenb.parse(
        """<x-y title='😀{"type": 1}'><template #b>slot</template>
        <i v-if="a" type="1">first</i><u v-else>other</u>last</x-y>"""
    )
    page = show(t.trace)
    page.keyboard.press("4")
    for word in ("slot", "first", "other", "last"):
        source(page, word).hover()
        lit = page.locator(".vn-panel .vn-row:has(.vn-lit)")
        expect(lit).to_have_text(["{", '"type": 3,', f'"text": "{word}"', "}"])
        page.locator(".vn-panel .vn-linked", has_text=f'"{word}"').click()
        expect(page.locator(".vn-call")).to_have_text(f'chars("{word}")')


def test_the_keyboard_walks_the_tree(show):
    t = vuenb.parse(SOURCE)
    page = show(t.trace)
    page.keyboard.press("ArrowDown")
    is_at(page, first(t, "start", "p"))
    page.keyboard.press("ArrowDown")
    expect(page.locator(".vn-source .vn-lit")).to_have_text(["one"])
    page.keyboard.press("3")
    expect(page.get_by_role("tab", selected=True)).to_have_text("Trace")


def test_a_key_pressed_before_its_tab_is_drawn_counts(show):
    t = vuenb.parse(SOURCE)
    page = show(t.trace, tab="trace")
    page.locator(".vn-player").evaluate(
        """(player) => ["1", "ArrowDown"].forEach(
            (key) => player.dispatchEvent(new KeyboardEvent("keydown", { key })))"""
    )
    is_at(page, first(t, "start", "p"))


def test_template_text_stays_text_in_every_tab(show):
    text = "<div><img src=x onerror=f()><script>f()</script><!--<script>$title $a\ud800</div>"
    page = show(vuenb.parse(text).trace)
    for key in ("End", *"123456"):
        page.keyboard.press(key)
        expect(page.locator(".vn-panel .vn-row").first).to_be_visible()
        expect(page.locator(".vn-player :is(img, script)")).to_have_count(0)
    shown = page.locator(".vn-source .vn-row > :not(.vn-gutter)").all_text_contents()
    assert "".join(shown) == text.replace("\ud800", "\ufffd")


def test_a_file_keeps_its_line_numbers(show, tmp_path):
    file = tmp_path / "A.vue"
    file.write_bytes("<script>'😀'</script>\r\n<template>\r\n\t<p a='b'/>\r\n</template>".encode())
    page = show(vuenb.read(file).trace)
    source(page, "a='b'").click()
    expect(page.locator(".vn-source .vn-group")).to_have_text(["a", "=", "b"])
    expect(page.locator(".vn-gutter")).to_have_text(["2", "3", "4"])
    expect(page.locator(".vn-file")).to_have_text("A.vue")


def test_all_five_groups_of_long_attributes_are_in_view(show):
    page = show(
        vuenb.parse('<el-table-column preserveAspectRatio="a long value that goes on"/>').trace
    )
    page.keyboard.press("2")
    expect(page.get_by_text("5 bare")).to_be_in_viewport(ratio=1)


def test_only_what_is_in_view_is_drawn(show):
    t = vuenb.parse("<div>\n" + "".join(f"<p a={n}>b</p>\n" for n in range(2000)) + "</div>")
    page = show(t.trace)
    for key in "123":
        page.keyboard.press(key)
        page.keyboard.press("End")
        page.locator(".vn-panel .vn-rows").evaluate("list => list.scrollTop = list.scrollHeight")
        expect(page.locator(".vn-panel")).to_contain_text("1999")
        assert page.locator(".vn-row").count() < 70
    expect(source(page, "a=1999")).to_be_in_viewport()


def test_a_slice_plays_only_its_steps(show):
    t = vuenb.parse(SOURCE)
    page = show(t.trace[20:30])
    is_at(page, t.trace[20])
    page.keyboard.press("End")
    is_at(page, t.trace[29])


@pytest.mark.parametrize(("text", "version"), [("", "2.7"), ("a", "2.5"), ("<p/><i/>", "3")])
def test_odd_parses_fill_every_tab(show, text, version):
    page = show(vuenb.parse(text, version=version).trace)
    for number, name in enumerate(["Tree", "Captures", "Trace", "JSON", "Warnings", "Render"], 1):
        for key in (str(number), "ArrowDown", "ArrowRight", "w"):
            page.keyboard.press(key)
        expect(page.get_by_role("tab", selected=True)).to_contain_text(name)
        expect(page.locator(".vn-panel")).not_to_be_empty()


def test_a_link_from_the_post_moves_the_player_and_the_address_keeps_up(show, tmp_path):
    t = vuenb.parse(SOURCE)
    page = show(t.trace, grain="attempts")
    frame = embed(page, tmp_path)
    for _ in range(2):
        page.get_by_role("link").click()
        is_at(frame, t.trace[8])
        entries = page.evaluate("history.length")
        frame.get_by_label("forward").click()
        frame.wait_for_url(re.compile("#9$"))
        assert page.evaluate("history.length") == entries


def test_a_link_wins_over_a_step_that_has_not_yet_come_to_rest(show):
    t = vuenb.parse(SOURCE)
    page = show(t.trace, grain="attempts")
    # In one task, so that the player comes to rest after the link and before it hears of that.
    page.locator(".vn-player").evaluate(
        """player => {
            player.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
            location.hash = 8;
            player.dispatchEvent(new FocusEvent("focusout"));
        }"""
    )
    is_at(page, t.trace[8])
    page.wait_for_url(re.compile("#8$"))


def test_it_opens_as_it_was_saved(show):
    page = show(vuenb.parse(SOURCE).trace, tab="JSON", grain="tokens", theme="dark")
    expect(page.get_by_role("tab", selected=True)).to_have_text("JSON")
    expect(page.get_by_role("button", pressed=True)).to_have_text("tokens")
    expect(page.locator(".vn-player")).to_have_css("background-color", "rgb(22, 25, 29)")


def test_it_follows_its_hosts_theme(show, tmp_path):
    page = show(vuenb.parse(SOURCE).trace)
    player = embed(page, tmp_path).locator(".vn-player")
    expect(player).to_have_css("background-color", "rgb(255, 255, 255)")
    page.evaluate("document.body.className = 'night'")
    expect(player).to_have_css("background-color", "rgb(22, 25, 29)")
    page.evaluate("frames.player.postMessage({vuenbTheme: 'light'}, '*')")
    expect(player).to_have_css("background-color", "rgb(255, 255, 255)")


def test_on_a_phone_nothing_is_cut_and_the_tree_is_in_view(show, tmp_path):
    t = vuenb.parse("<section>" * 12 + '<p title="a long value that goes on and on">a<div>')
    frame = embed(show(t.trace), tmp_path, 'width="390" height="400"')
    for step in (first(t, "regex", "attribute"), first(t, "end", "p")):
        frame.evaluate("step => location.hash = step", step.index)
        is_at(frame, step)
        expect(frame.locator(".vn-node.vn-current")).to_be_in_viewport(ratio=1)
        cut = frame.locator(".vn-headline, .vn-sentence, .vn-action, .vn-stack").evaluate_all(
            "each => each.filter(e => e.scrollHeight > e.clientHeight + 1"
            " || e.scrollWidth > e.clientWidth + 1).map(e => e.className)"
        )
        assert cut == []
    for button in frame.locator(":is(.vn-transport, .vn-headline, .vn-main) button:visible").all():
        expect(button).to_be_in_viewport(ratio=0.99)
    for button in frame.locator("button:visible").all():
        box = button.bounding_box()
        assert min(box["width"], box["height"]) >= 38


def test_an_empty_slice_says_so(show):
    page = show(vuenb.parse(SOURCE).trace[5:5])
    expect(page.locator(".vn-sentence")).to_have_text("This slice of the trace has no steps.")


def test_syntax_errors_are_among_the_warnings(show):
    page = show(vuenb.parse('<p :a="b c">{{ a + }}</p>').trace, tab="warnings")
    expect(page.locator(".vn-warning")).to_contain_text(["b c", "a +"])
    page.locator(".vn-warning").last.hover()
    expect(page.locator(".vn-source .vn-lit")).to_have_text(["a +"])


def test_an_attribute_lights_its_own_row_of_captures(show):
    page = show(vuenb.parse('<el-table-column a="1" b="2"/>').trace, tab="captures")
    source(page, 'b="2"').hover()
    expect(page.locator(".vn-panel .vn-lit")).to_have_text(["el-table-columnb=2··"])
    tag = page.locator(".vn-panel .vn-lit .vn-cell").first
    assert tag.evaluate("cell => cell.scrollWidth <= cell.clientWidth")


def test_it_follows_the_readers_theme(show):
    page = show(vuenb.parse(SOURCE).trace)
    expect(page.locator(".vn-player")).to_have_css("background-color", "rgb(255, 255, 255)")
    page.emulate_media(color_scheme="dark")
    expect(page.locator(".vn-player")).to_have_css("background-color", "rgb(22, 25, 29)")
