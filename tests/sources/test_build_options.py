import json
import pickle

import pytest

import vuenb

FILE = "<template>\n  <p>\n    <b>a</b>\n    <b>b  c</b> <i/>\n  </p>\n</template>\n"
CONDENSE, DROP = {"whitespace": "condense"}, {"preserve_whitespace": False}
PRESERVE = {"whitespace": "preserve"}


def component(write, packages):
    write("package.json", json.dumps({"devDependencies": {"vue": "^2.6", **packages}}))
    return vuenb.read(write("src/A.vue", FILE))


@pytest.mark.parametrize(
    ("packages", "options"),
    [
        ({}, {}),
        ({"@vue/cli-service": "^3.12.0"}, DROP),
        ({"@vue/cli-service": "4.4.4"}, CONDENSE),
        ({"@vue/cli-service": "~5.0.0"}, CONDENSE),
        ({"@vue/cli-service": "latest"}, CONDENSE),
        ({"@vitejs/plugin-vue2": "^2"}, CONDENSE),
        ({"vite-plugin-vue2": "^2"}, CONDENSE),
        ({"@quasar/app": "^1"}, DROP),
        ({"nuxt": "^2", "@vitejs/plugin-vue2": "^2"}, {}),
    ],
)
def test_each_tools_own_setting(write, packages, options):
    assert vuenb.compile(component(write, packages)).template.options == options


@pytest.mark.parametrize(
    ("tap", "options"),
    [
        ("o.compilerOptions.whitespace = 'preserve'", PRESERVE),
        ("o['compilerOptions']['whitespace'] = `preserve`", PRESERVE),
        ("o.compilerOptions.preserveWhitespace = false", CONDENSE | DROP),
        ("o.compilerOptions.whitespace = ('preserve')", PRESERVE),
        ("o.compilerOptions = { preserveWhitespace: false } satisfies Options", DROP),
        ("delete o.compilerOptions.whitespace", {}),
        ("o.compilerOptions = { preserveWhitespace: false }", DROP),
        ("return { ...o, compilerOptions: { directives } }", {}),
        ("o.compilerOptions = { ...o.compilerOptions, directives }", CONDENSE),
        ("return merge(o, { compilerOptions: { directives } })", CONDENSE),
        ("Object.assign(o.compilerOptions, { whitespace: 'preserve' })", PRESERVE),
        ("// o.compilerOptions.whitespace = 'preserve'", CONDENSE),
        ("o.compilerOptions.whitespace = chosen()", CONDENSE),
    ],
)
def test_a_chain_edits_vue_clis_setting(write, tap, options):
    write(
        "vue.config.js",
        "module.exports = { chainWebpack(c) {\n"
        f"c.module.rule('vue').use('vue-loader').tap(o => {{ {tap}\n return o }})\n"
        "c.module.rule('ts').use('ts-loader').tap(o => ({ compilerOptions: { target } })) } }",
    )
    template = component(write, {"@vue/cli-service": "^4"})
    assert vuenb.compile(template).template.options == options


@pytest.mark.parametrize(
    ("name", "code", "options"),
    [
        ("vite.config.ts", "vue({template: {compilerOptions: {comments: true}}})", CONDENSE),
        (
            "vite.config.mts",
            "vue({template: {compilerOptions: {whitespace: 'preserve'}}})",
            PRESERVE,
        ),
        ("webpack.mix.js", "const compilerOptions = {'whitespace': 'preserve'}", PRESERVE),
        ("build/vue-loader.conf.js", "x = {compilerOptions: {whitespace: 'preserve'}}", PRESERVE),
        ("jest.config.js", "x = {compilerOptions: {whitespace: 'preserve'}}", CONDENSE),
    ],
)
def test_a_config_adds_to_the_plugins_setting(write, name, code, options):
    write(name, code)
    template = component(write, {"@vitejs/plugin-vue2": "^2"})
    assert vuenb.compile(template).template.options == options


def test_the_code_is_the_builds_unless_told_otherwise(write):
    template = component(write, {"@vue/cli-service": "^4"})
    built = vuenb.compile(template)
    assert """[_v("a")]),_c('b',[_v("b c")]),_v(" "),_c('i')""" in built.static_render_fns[0]
    assert pickle.loads(pickle.dumps(built)).static_render_fns == built.static_render_fns
    assert template.options == {}
    for options in PRESERVE, {"preserve_whitespace": True}, {"deindent": False}:
        assert '"b  c"' in vuenb.compile(template, **options).static_render_fns[0]


def test_only_what_the_loader_compiles_gets_the_setting(write):
    component(write, {"@vue/cli-service": "^4"})
    page = write("src/b.html", "<p>a  b</p>")
    file = write("src/B.vue", '<template src="./b.html"></template>')
    for template in vuenb.read(file), vuenb.scan(file)["B.vue"]:
        assert vuenb.compile(template).template.options == CONDENSE
    assert vuenb.compile(vuenb.read(page)).template.options == {}
