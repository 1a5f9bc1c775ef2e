"""`template:` strings are found where they are Vue's, with their places in the script."""

import pytest

from vuenb.sources.extract.refusal import UnreadableError
from vuenb.sources.extract.script import script_templates
from vuenb.sources.extract.signs import may_hold_template


def found(code, lang="js"):
    return script_templates(code, 0, len(code), lang)


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("Vue.component('a-b', { template: '<p/>' })", "a-b"),
        ("app.component('a-b', defineComponent({ name: 'c', template: `<p/>` }))", "a-b"),
        ("const Box = Vue.extend({ 'template': \"<p/>\" })", "Box"),
        ("new Vue({ el: '#app', template: '<' + ('p' + '/>') })", None),
        ("const App = { template: ['<p', '>'].join('/') }; Vue.createApp(App).mount('#a')", "App"),
        ("const template = '<p/>'; export default { name: 'a', template }", "a"),
        ("var T = '<p/>'; function f() { const T2 = T; new Vue({ template: T2 }) }", None),
        ("const T = '<p/>'; try {} catch { new Vue({ template: T }) }", None),
        ("const T = '<p/>'; function* f({ [T]: a = T }) { new Vue({ template: T }) }", None),
        ("const o = { template: '<p/>' }; Vue.component('late', o)", "late"),
        ("export default { components: { Row: { template: '<p/>' } } }", "Row"),
        (
            "const Home = { template: '<p/>' }; const routes = [{ path: '/', component: Home }]",
            "Home",
        ),
        ("export const story = () => ({ data() {}, template: /* html */ `<p/>` })", None),
        ("import C from 'vue-class-component'\n@Component({ template: '<p/>' }) class A {}", "A"),
        (
            "@Component<A>({ template: '<p/>' as string })\nexport default class A extends Vue {}",
            "A",
        ),
    ],
)
def test_a_components_template_is_found(code, name):
    assert may_hold_template(code)
    (template,), pointers = found(code, "ts")
    assert (template.content.text, template.name, pointers) == ("<p/>", name, [])
    options = code[slice(*template.options)]
    assert options[0] + options[-1] == "{}" and "template" in options


@pytest.mark.parametrize(
    "code",
    [
        "new HtmlPlugin({ template: 'public/index.html' })",
        "send({ to, template: '<b>{{ name | upper }}</b>' })",
        "import { Component } from '@angular/core'\n@Component({ template: '<p/>' }) class A {}",
        "angular.module('a').component('b', { template: '<p/>' })",
        "app.component('b', { template: '<p/>', bindings: {} })",
        "Backbone.View.extend({ template: '<p/>' })",
        "new Ractive({ template: '<p/>', computed: {} })",
        "export default { template: 'blog', props: {} }",
        "// new Vue({ template: '<p/>' })\nconst a = \"new Vue({ template: '<p/>' })\"",
        "new Vue({ data: { template: '<p/>' } })",
        "new Vue({ template: '<p/>', render: h => h('p') })",
    ],
)
def test_other_template_keys_are_left_alone(code):
    assert found(code, "ts") == ([], [])


def test_a_route_guard_marks_a_component():
    (template,), _ = found("const Foo = { template: '<p/>', beforeRouteEnter(to, from) {} }")
    assert template.name == "Foo"


def test_the_quick_test_fails_where_there_is_no_such_key():
    assert not may_hold_template("a.template, the template is <template>; my_template: 1")
    assert not may_hold_template("// in the template\n// a\nf({ a: 'template', template: {} })")


def test_places_go_through_escapes_sums_and_wide_characters():
    script = (
        "// 😀é\r\nnew Vue({ template: '<p a=\\'\\u00e9\\'>\\\r\n' +\r\n  `é\r\n{{ b }}</p>` })"
    )
    file = f"<script>{script}</script>"
    (template,), _ = script_templates(file, 8, 8 + len(script))
    made = template.content
    assert made.text == "<p a='é'>é\n{{ b }}</p>"
    assert file[slice(*made.span_of(3, 8))] == "a=\\'\\u00e9\\'"
    assert file[slice(*made.span_of(11, 18))] == "{{ b }}"
    assert file.startswith("'<p", template.start)


@pytest.mark.parametrize(
    ("code", "reason", "place"),
    [
        ("new Vue({ template: `<p>${a}</p>` })", "${}", "${a}"),
        ("new Vue({ template: '<p>' + a })", "made by code", "a })"),
        ("new Vue({ template: require('./a.html') })", "made by code", "require"),
        ("let t = '<p>'; t += '</p>'; new Vue({ template: t })", "made by code", "t })"),
        ("const t = '<p/>'; (({ t }) => new Vue({ template: t }))()", "made by code", "t }))"),
        ("const t = t + t; new Vue({ template: t })", "too many times", "t + t"),
    ],
)
def test_what_needs_running_is_refused_with_its_place(code, reason, place):
    (template,), _ = found(code)
    assert isinstance(template.content, UnreadableError)
    assert reason in template.content.reason
    assert code.startswith(place, template.content.offset)


@pytest.mark.parametrize(
    ("code", "pointers"),
    [
        ("Vue.component('a', { template: '#a' })", [("template", "#a")]),
        ("new Vue({ el: document.getElementById('a') })", [("el", "#a")]),
        ("const vm = new Vue({}); vm.$mount('.a')", [("el", ".a")]),
        ("const app = Vue.createApp({}).use(b); app.mount('#a')", [("mount", "#a")]),
        ("new Vue({ render: h => h(App) }).$mount('#a')", []),
        ("var a = a.b(); a.mount('#a'); card.mount('#card')", []),
    ],
)
def test_a_script_points_into_its_page(code, pointers):
    assert [(each.how, each.selector) for each in found(code).pointers] == pointers
