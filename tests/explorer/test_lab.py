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
    explorer.get_by_text("The traces part at step").click()
    expect(explorer.locator(".vn-call")).to_have_text('start("div", [], false)')

    explorer.get_by_role("button", name="3", exact=True).click()
    expect(explorer.get_by_label("expectHTML")).to_be_disabled()
    expect(explorer.locator(".vn-notice")).to_contain_text("no regex lexer")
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


def test_it_fits_a_laptop_and_follows_the_theme(notebook):
    explorer = explore(notebook)
    expect(explorer).to_be_in_viewport(ratio=1)
    player = explorer.locator(".vn-player")
    expect(player).to_have_css("background-color", "rgb(255, 255, 255)")
    notebook.set_theme("JupyterLab Dark")
    expect(player).to_have_css("background-color", "rgb(22, 25, 29)")
    expect(player).to_have_css("color", "rgb(230, 233, 237)")
