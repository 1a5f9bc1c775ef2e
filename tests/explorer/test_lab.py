"""The explorer in Chromium, in a real JupyterLab with a real kernel."""

import re

import pytest

browsing = pytest.importorskip("browsing", reason="The browser tests need playwright.")
expect = browsing.expect

IN_A_PARAGRAPH = "<section><p>a<div>b</div></p></section>"


@pytest.fixture(scope="module")
def session(browser, tmp_path_factory):
    with browsing.jupyter_lab(tmp_path_factory.mktemp("lab")) as lab:
        page = browsing.new_page(browser)
        yield lab.open(page)
        page.close()


@pytest.fixture
def notebook(session):
    errors = []

    def note(error):
        if "blob:" in (error.stack or ""):  # Where anywidget loads our script from.
            errors.append(error.stack)

    session.page.on("pageerror", note)
    yield session
    session.page.remove_listener("pageerror", note)
    assert errors == []


def explore(notebook, arguments=""):
    notebook.show(f"import vuenb; ex = vuenb.explore({arguments}); ex")
    explorer = notebook.page.locator(".vn-explorer")
    expect(explorer.locator(".vn-row").first).to_be_visible()
    return explorer


def rows(explorer):
    return explorer.locator(".vn-panel .vn-window .vn-row")


def test_typing_redraws_and_half_typed_input_never_blanks_it(notebook):
    explorer = explore(notebook, "'<ul>'")
    box = explorer.locator("textarea")
    box.press("End")
    box.press_sequentially('<li :a="')
    expect(explorer.locator(".vn-source")).to_contain_text('<ul><li :a="')
    expect(rows(explorer).first).to_have_text("<ul>")
    box.press_sequentially('b">c</li></ul>')
    expect(rows(explorer)).to_have_text(["<ul>", '<li :a="b">', '"c"'])
    assert notebook.evaluate("ex.source") == repr('<ul><li :a="b">c</li></ul>')
    box.fill("<b>" * 600)
    expect(explorer.get_by_role("alert")).to_contain_text("512 levels")
    expect(rows(explorer)).to_have_count(3)


def test_a_toggle_changes_the_tree_and_fills_the_diff(notebook):
    explorer = explore(notebook, repr(IN_A_PARAGRAPH))
    expect(rows(explorer)).to_have_count(6)
    expect(explorer.locator(".vn-bites")).to_contain_text(["expectHTML"])
    explorer.get_by_label("expectHTML").uncheck()
    expect(explorer.locator(".vn-help p:visible")).to_contain_text("Close <p> before a block")
    expect(rows(explorer)).to_have_text(["<section>", "<p>", '"a"', "<div>changed", '"b"'])
    explorer.get_by_role("tab", name="Diff").click()
    expect(explorer.locator(".vn-verdict")).to_contain_text("1 node removed, 1 node changed")
    explorer.get_by_role("tab", name="Diff").press("Tab")
    expect(explorer.get_by_role("button", name="The traces part at step")).to_be_focused()
    notebook.page.keyboard.press("Enter")
    expect(explorer.locator(".vn-sentence")).to_contain_text("The start hook gets <div>")

    explorer.get_by_role("button", name="3", exact=True).click()
    expect(explorer.get_by_label("hoistStatic")).to_be_checked()
    expect(explorer.get_by_label("expectHTML")).to_have_count(0)
    expect(explorer.locator(".vn-whitespace option")).to_have_text(["preserve", "condense"])
    expect(explorer.locator(".vn-whitespace select")).to_have_value("condense")
    explorer.get_by_label("hoistStatic").uncheck()
    expect(explorer.locator(".vn-verdict")).to_contain_text("The same tree; in the render code")
    expect(explorer.locator(".vn-panel")).to_contain_text("_cache[0]")
    explorer.locator("select").first.select_option(label="Stray end tags")
    expect(explorer.locator(".vn-source")).to_contain_text("</br>")


def test_stepping_and_pointing_need_no_kernel_and_reach_the_trait(notebook):
    explorer, page = explore(notebook, repr(IN_A_PARAGRAPH)), notebook.page
    notebook.evaluate("setattr(ex, 'step', 4)")
    expect(explorer.locator(".vn-sentence")).to_contain_text("its name is section")
    with notebook.paused_kernel():
        explorer.locator(".vn-source .vn-linked", has_text="<div").hover()
        expect(explorer.locator(".vn-panel .vn-lit")).to_have_text("<div>not built yet")
        rows(explorer).filter(has_text="<div>").click()
        page.keyboard.press("ArrowLeft")
        expect(explorer.locator(".vn-sentence")).to_contain_text("<div> may not sit inside <p>")
        page.keyboard.press("3")  # To JupyterLab, this would mean "make the cell a heading".
        expect(explorer.get_by_role("tab", selected=True)).to_have_text("Trace")
    notebook.wait_until("ex.template.trace[ex.step].explanation.startswith('<div> may not')")


def test_two_explorers_keep_apart_and_text_stays_text(notebook):
    text = "<p>$a $b <img src=x onerror=f()> \\(c\\)</p>"
    notebook.show(
        "%load_ext vuenb\nimport vuenb\nvuenb.explore('<i>one</i>')",
        f"%%vue version=2.6 delimiters=('${{', '}}')\n{text}",
    )
    one, two = (notebook.page.locator(".vn-explorer").nth(n) for n in (0, 1))
    two.scroll_into_view_if_needed()
    expect(two.locator(".vn-source")).to_contain_text(text)
    expect(two.get_by_label("delimiters")).to_have_value("${ }")
    two.get_by_label("first").click()
    two.get_by_label("shouldKeepComment").check()
    expect(two.locator(".vn-counter")).to_have_text(re.compile("^0 /"))
    one.scroll_into_view_if_needed()
    expect(one.locator(".vn-counter")).to_have_text(re.compile(r"^(\d+) / \1$"))
    expect(one.get_by_label("shouldKeepComment")).not_to_be_checked()
    expect(notebook.page.locator(".vn-explorer :is(img, mjx-container)")).to_have_count(0)


def test_a_long_template_gets_its_code_when_the_tab_opens(notebook):
    explorer = explore(
        notebook, "'<div>' + '<p>{{ a }}</p>' * 600 + '</div>', delimiters=('[', ']')"
    )
    explorer.get_by_role("tab", name="Render").click()
    expect(explorer.locator(".vn-panel")).to_contain_text('_v("{{ a }}")')
    explorer.get_by_label("delimiters").fill("{{ }}")
    expect(explorer.locator(".vn-panel")).to_contain_text("_v(_s(a))")


def test_a_long_template_gets_the_rows_that_were_out_of_view(notebook):
    explorer = explore(notebook, "'<div>' + '<p a>b</p><!--c-->' * 600 + '<hr></div>'")
    explorer.get_by_label("shouldKeepComment").click()
    expect(rows(explorer).nth(3)).to_have_text("<!--c-->")
    expect(explorer.get_by_role("tab", name="Captures")).to_contain_text("600")
    explorer.locator(".vn-panel .vn-rows").evaluate("list => list.scrollTo(0, 1e6)")
    expect(rows(explorer).last).to_have_text("<hr>")
    explorer.locator(".vn-source .vn-rows").evaluate("list => list.scrollTo(0, 0)")
    explorer.locator(".vn-source .vn-linked", has_text="<p").first.click()
    expect(explorer.locator(".vn-call")).to_contain_text('start("p"')


def test_mathjax_leaves_reprs_alone(notebook):
    notebook.show(
        "import vuenb; from IPython.display import HTML\n"
        "t = vuenb.parse('<p>$a + $b</p>'); display(t.trace, t, HTML('$typeset$'))"
    )
    expect(notebook.page.locator("mjx-container")).to_have_count(1)
    expect(notebook.page.locator(".vn-card pre").first).to_contain_text("<p>$a + $b</p>")
    expect(notebook.page.locator(".vn-card mjx-container")).to_have_count(0)


def test_the_same_explorer_shown_twice_keeps_in_step(notebook):
    notebook.show("import vuenb; ex = vuenb.explore('<p>a</p>'); display(ex, ex)")
    one, two = (notebook.page.locator(".vn-explorer").nth(n) for n in (0, 1))
    expect(rows(one)).to_have_count(2)
    one.get_by_label("first").click()
    expect(two.locator(".vn-counter")).to_have_text(re.compile("^0 /"))
    one.locator("textarea").fill("<i>b</i>")
    expect(two.locator(".vn-source")).to_contain_text("<i>b</i>")


def test_a_static_view_stands_in_when_the_notebook_is_reopened(notebook):
    explore(notebook, "'<p>kept</p>'")
    page = notebook.page
    card = page.locator(".vn-card")
    expect(card).to_have_count(1)
    expect(card).to_be_hidden()
    notebook.reopen()
    expect(page.get_by_text("model not found")).to_have_count(1)
    expect(page.get_by_text("model not found")).to_be_hidden()
    expect(card.get_by_text("<p>kept</p>")).to_be_visible()


def is_off_but_steps(explorer):
    expect(explorer.get_by_text("Run this cell again to use the controls")).to_be_visible()
    expect(explorer.locator(".vn-controls :enabled:not(option)")).to_have_count(0)
    icons = explorer.locator(".jupyter-widgets-disconnected").evaluate_all(
        "each => each.map(e => getComputedStyle(e, '::before').content)"
    )
    assert set(icons) <= {"none"}
    explorer.get_by_label("first").click()
    explorer.get_by_label("forward").click()
    expect(explorer.locator(".vn-sentence")).to_contain_text("its name is section")


@pytest.mark.parametrize("how", ["restartKernel", "shutdown", "crash"])
def test_the_controls_go_off_with_the_kernel(notebook, how):
    explorer = explore(notebook, repr(IN_A_PARAGRAPH))
    expect(explorer.get_by_label("expectHTML")).to_be_enabled()
    if how == "crash":
        notebook.evaluate("__import__('threading').Timer(0.2, __import__('os')._exit, [1]).start()")
        notebook.page.locator(".jp-Dialog .jp-mod-accept").click()
    else:
        notebook.end_kernel(how)
    is_off_but_steps(explorer)
    notebook.reopen()


def test_the_controls_are_off_in_a_notebook_reopened_with_widget_state(notebook):
    notebook.toggle_saving_widget_state()
    explorer = explore(notebook, repr(IN_A_PARAGRAPH))
    notebook.reopen()
    notebook.toggle_saving_widget_state()
    is_off_but_steps(explorer)
    explore(notebook).get_by_label("expectHTML").uncheck()
    notebook.wait_until("ex.template.options == {'expect_html': False}")


def test_a_change_is_pending_while_the_kernel_is_busy(notebook):
    explorer = explore(notebook, "'<p>'")
    notebook.evaluate("globals().update(seen=[]) or ex.observe(seen.append, 'template')")
    waiting = explorer.get_by_text("Waiting for the kernel")
    expect(waiting).to_be_hidden()
    with notebook.paused_kernel():
        explorer.locator("textarea").press("End")
        notebook.page.keyboard.type("many keys")
        expect(waiting).to_be_visible()
    expect(rows(explorer).last).to_have_text('"many keys"')
    expect(waiting).to_be_hidden()
    assert notebook.evaluate("[change.new.source for change in seen]") == "['<p>m', '<p>many keys']"


def test_editing_an_example_loses_neither_template(notebook):
    explorer = explore(notebook, "'<p/>'")
    box, menu = explorer.locator("textarea"), explorer.locator("select").first
    box.fill("<p>mine</p>")
    expect(rows(explorer).last).to_have_text('"mine"')
    menu.select_option(label="Stray < in text")
    expect(box).to_have_value("<p>1<2<3<4<</p>")
    expect(menu.locator("option").first).to_have_text("Back to your template")
    expect(menu).to_have_value("Stray < in text")
    box.press("End")
    box.press("x")
    expect(menu).to_have_value("Examples…")
    menu.select_option(label="Back to your template")
    expect(box).to_have_value("<p>mine</p>")
    menu.select_option(label="Back to your edit of “Stray < in text”")
    expect(box).to_have_value("<p>1<2<3<4<</p>x")


@pytest.mark.parametrize("place", [".vn-player", "textarea", ".vn-delimiters input", "select"])
def test_the_notebook_is_saved_and_reached_from_anywhere(notebook, place):
    explorer, page = explore(notebook), notebook.page
    unsaved = page.locator(".lm-TabBar-tab.jp-mod-dirty")
    expect(unsaved).to_have_count(1)
    explorer.locator(place).first.press("Control+s")
    expect(unsaved).to_have_count(0)
    page.keyboard.press("Escape")
    expect(page.locator(".jp-Cell")).to_be_focused()


def test_shift_enter_runs_the_cell_from_the_player(notebook):
    explorer = explore(notebook)
    notebook.evaluate("globals().update(old=ex)")
    explorer.locator(".vn-sentence").click()
    notebook.page.keyboard.press("Shift+Enter")
    notebook.wait_until("ex is not old")


def test_the_menus_keep_their_keys(notebook):
    notebook.show("import vuenb; ex = vuenb.explore(); ex", "pass")
    explorer = notebook.page.locator(".vn-explorer")
    expect(rows(explorer).first).to_be_visible()
    cells = notebook.cell_count()
    effects = ["ex.source == '<p>1<2<3<4<</p>'", "'whitespace' in ex.template.options"]
    for menu, effect in zip(explorer.locator("select").all(), effects, strict=True):
        menu.press("ArrowDown")
        notebook.wait_until(effect)
        notebook.page.keyboard.type("dd")
        expect(menu).to_be_focused()
        assert notebook.cell_count() == cells


def test_it_fits_a_small_laptop_with_room_for_the_diff(notebook):
    notebook.page.set_viewport_size({"width": 1280, "height": 720})
    explorer = explore(notebook)
    expect(notebook.page.locator(".jp-FileBrowser")).to_be_visible()
    expect(explorer).to_be_in_viewport(ratio=1)
    explorer.get_by_label("expectHTML").uncheck()
    explorer.get_by_role("tab", name="Diff").click()
    expect(explorer.locator(".vn-window .vn-halves").nth(6)).to_be_in_viewport(ratio=1)
    expect(explorer.locator(".vn-source .vn-row", has_text='<div v-if="sum < 50">')).to_have_count(
        1
    )
    notebook.page.set_viewport_size(browsing.LAPTOP)


def test_it_fits_a_laptop_and_follows_the_theme(notebook):
    explorer = explore(notebook)
    expect(explorer).to_be_in_viewport(ratio=1)
    player = explorer.locator(".vn-player")
    expect(player).to_have_css("background-color", "rgb(255, 255, 255)")
    notebook.set_theme("JupyterLab Dark")
    expect(player).to_have_css("background-color", "rgb(22, 25, 29)")
    expect(player).to_have_css("color", "rgb(230, 233, 237)")


def test_a_long_template_gets_its_insides_where_the_user_steps(notebook):
    explorer, page = (
        explore(notebook, "'<ul>' + '<li v-for=\"a in b\">c</li>' * 500"),
        notebook.page,
    )
    assert int(notebook.evaluate("len(ex.template.trace)")) > 10_000
    explorer.locator(".vn-player").focus()
    for key in ("Home", "t", "t"):
        page.keyboard.press(key)
    expect(explorer.locator(".vn-call")).to_contain_text('start("li"')
    explorer.get_by_role("button", name="Step into").click()
    page.keyboard.press("ArrowRight")
    expect(explorer.locator(".vn-pattern-name")).to_have_text("forAliasRE")
    notebook.wait_until("ex.template.trace[ex.step].name == 'li'")
    expect(explorer.locator(".vn-pattern-name")).to_have_text("forAliasRE")
