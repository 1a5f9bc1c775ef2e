"""The builder, the variables, the flow and Vue 3, in Chromium."""

import pytest

import vuenb

browsing = pytest.importorskip("browsing", reason="The browser tests need playwright.")
expect = browsing.expect

LOOP = '<ul><li v-for="(x, i) in xs" :key="i">a</li></ul>'
CHAIN = '<div><p v-if="a">b</p> <i v-else>c</i> </div>'


@pytest.fixture
def show(browser, tmp_path):
    page, errors = browsing.new_page(browser, {"width": 1000, "height": 700}), []
    page.on("pageerror", errors.append)

    def show(step, **opening):
        page.goto("about:blank")
        saved = step.template.trace.save(tmp_path / "steps.html", **opening)
        page.goto(f"{saved.as_uri()}#{address(step)}")
        is_at(page, step)
        return page

    yield show
    page.close()
    assert errors == []


def address(step):
    if not step.is_deep:
        return str(step.index)
    deep = step.template.parse.deep_steps()
    outer = deep.to_plain(step.index)
    return f"{outer}.{step.index - deep.from_plain(outer)}".removesuffix(".0")


def is_at(page, step):
    last = len(step.template.trace) - 1
    expect(page.locator(".vn-counter")).to_have_text(f"{address(step)} / {last}")
    spoken = step.explanation.replace("“", "").replace("”", "")
    expect(page.locator(".vn-sentence")).to_have_text(spoken)


def deep(t, name, number=0):
    return t.trace.deep.where(name=name)[number]


def tree(page):
    """Each node that is built, with a dot for each level."""
    return page.locator(".vn-node:not(:has(.vn-unbuilt))").evaluate_all(
        """rows => rows.map(row => ".".repeat(row.firstElementChild.offsetWidth / 14)
            + [...row.children].slice(1).map(cell => cell.textContent).join(" "))"""
    )


def test_into_goes_through_a_hook_and_over_leaves_it(show):
    t = vuenb.parse(LOOP)
    [hook] = t.trace.where(kind="start", name="li")
    after = next(step for step in t.trace[hook.index + 1 :] if step.matched is not False)
    page = show(hook)
    page.get_by_role("button", name="Step into").click()
    for step in [*(each for each in hook.inside if each.matched is not False), after]:
        is_at(page, step)
        page.keyboard.press("ArrowRight")
    page = show(deep(t, "processFor"))
    page.keyboard.press("ArrowLeft")
    is_at(page, deep(t, "forIteratorRE"))
    expect(page.locator(".vn-source .vn-group")).to_have_text([" i"])
    page.get_by_role("button", name="Step over").click()
    is_at(page, after)


@pytest.mark.parametrize("version", ["2.5", "2.7", "3"])
def test_the_builder_grain_stops_at_every_act(show, version):
    t = vuenb.parse(CHAIN, version=version)
    page = show(t.trace[0], grain="builder")
    page.keyboard.press("3")
    page.set_viewport_size({"width": 1000, "height": 4000})
    page.locator(".vn-player").evaluate("player => player.style.maxHeight = 'none'")
    acts = [address(s) for s in t.trace.deep if "." in address(s) and s.matched is not False]
    expect(page.locator(".vn-window .vn-right", has_text=".")).to_have_text(acts)
    page.keyboard.press("End")
    is_at(page, t.trace.deep[-1])


def test_a_pass_writes_its_fields_on_the_node(show):
    page = show(deep(vuenb.parse(LOOP), "processFor"))
    expect(page.locator(".vn-gained")).to_have_text(["+ for xs", "+ alias x", "+ iterator1 i"])
    expect(page.locator(".vn-taken")).to_contain_text("v-for = (x, i) in xs")
    page.keyboard.press("o")
    expect(page.locator(".vn-field")).to_have_count(0)


def test_the_tree_is_the_one_of_that_moment(show):
    t = vuenb.parse(CHAIN)
    head = ["<div> open", '.<p v-if="a">', '.."b"']
    page = show(deep(t, "open", 2))
    assert tree(page) == [*head, '." "', ".<i v-else> not attached"]
    page = show(deep(t, "drop"))
    assert '." " dropped' in tree(page)
    page = show(t.trace.where(kind="chars")[-1])
    joined = ["..ifConditions: <i v-else>", '..."c"']
    assert tree(page) == [*head, *joined, '." "']
    page.keyboard.press("End")
    is_at(page, t.trace[-1])
    assert tree(page) == ["<div>", *head[1:], *joined, '." " dropped']


def test_vue_3_holds_whitespace_until_it_condenses_it(show):
    t = vuenb.parse("<p>\n<b/>a  b</p> ", version="3")
    page = show(t.trace.where(name="ontext")[1])
    assert tree(page) == ["<p> open", '."\\n"', ".<b>", '."a  b"']
    page = show(t.trace[-1])
    assert tree(page)[:3] == ["<p>", ".<b>", '."a b"']


def test_an_element_is_struck_out_only_once_it_is_dropped(show):
    t = vuenb.parse("<div><i v-else>a</i></div>")
    page = show(t.trace.where(kind="chars")[0])
    assert tree(page) == ["<div> open", ".<i v-else> open", '.."a"']
    page = show(t.trace[-1])
    assert tree(page) == ["<div>", ".<i v-else> dropped", '.."a" dropped']


def test_variables_that_just_changed_are_marked(show):
    step = vuenb.parse('<p id="a">b</p>').trace.where(kind="advance")[0]
    page = show(step)
    expect(page.locator(".vn-variable > :first-child")).to_have_text(list(step.locals))
    expect(page.locator(".vn-new")).to_contain_text(["index 2", 'html " id=', "match {"])
    page.keyboard.press("v")
    expect(page.locator(".vn-variable > :first-child")).to_have_text(["index", "html", "match"])


def test_a_pattern_shows_its_path_or_what_it_refused(show):
    t = vuenb.parse("<p a='b'/ >")
    page = show(t.trace.where(name="attribute", matched=True)[0])
    passed = "".join(page.locator(".vn-passed").all_text_contents())
    assert "([^']*)" in passed and '([^"]*)' not in passed
    page = show(t.trace.where(name="startTagClose")[1], grain="attempts")
    expect(page.locator(".vn-refuser")).to_have_text(">")
    expect(page.locator(".vn-refusal")).to_have_text("The piece “>” refuses a space.")
    expect(page.locator(".vn-source .vn-hit")).to_have_text("/")


def test_the_flow_lights_the_current_box(show):
    page = show(vuenb.parse(LOOP).trace.where(kind="chars")[0], tab="flow")
    expect(page.locator(".vn-here text")).to_have_text("text")
    expect(page.locator(".vn-here")).to_be_in_viewport()
    page = show(vuenb.parse(LOOP, version="3").trace.where(name="InDirArg")[0], tab="flow")
    expect(page.locator(".vn-here")).to_have_text("InDirArg")
    exits = ["AfterAttrName", "InDirDynamicArg", "InDirModifier"]
    expect(page.locator(".vn-box.vn-exit")).to_have_text(exits)


def test_each_surprise_leads_to_its_step_and_place(show):
    t = vuenb.parse("<div>a</span><p><ul></ul></div>")
    page = show(t.trace[0])
    assert len(t.found_surprises) > 1
    for surprise in t.found_surprises:
        page.get_by_role("button", name="Surprise").click()
        page.mouse.move(0, 0)
        is_at(page, t.trace[surprise.step])
        expect(page.locator(".vn-cause")).to_contain_text(surprise.cause)
        lit = page.locator(".vn-source .vn-lit").all_text_contents()
        assert "".join(lit) == t.text[surprise.start : surprise.end]
    expect(show(vuenb.parse(LOOP).trace[0]).locator(".vn-surprises")).to_be_hidden()


def test_vue_3_has_its_own_grains_and_its_transforms(show):
    t = vuenb.parse("<p :a=b>c</p>", version="3")
    page = show(t.trace[0])
    expect(page.get_by_role("button", pressed=True)).to_have_text("states")
    page.get_by_role("button", name="callbacks").click()
    for step in t.trace.where(kind="callback"):
        page.keyboard.press("ArrowRight")
        is_at(page, step)
    page.get_by_role("button", name="transform").click()
    is_at(page, t.trace.deep.where(kind="pass")[0])
    expect(page.locator(".vn-gained")).to_contain_text(["_ctx.b"])


def test_vue_3s_tabs_are_linked_to_the_source(show):
    t = vuenb.parse('<b id="one">two</b><i v-if="x y">{{ three }}</i>', version="3")
    page = show(t.trace[-1])
    lit = page.locator(".vn-panel .vn-lit")
    for key, word, shown in [
        ("2", "one", "bidone"),
        ("4", "two", '"two"'),
        ("4", "three", '"three"'),
        ("5", "v-if", "x y"),
        ("6", "three", "_ctx.three"),
    ]:
        page.keyboard.press(key)
        page.locator(".vn-source .vn-linked", has_text=word).hover()
        expect(lit.filter(has_text=shown).first).to_be_visible()
