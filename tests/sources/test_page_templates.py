"""A page gives each of its templates, as Vue gets it and in its place."""

from vuenb.sources.extract.page import page_templates
from vuenb.sources.extract.script import script_templates

PAGE = """<!doctype html>
<title>a < b</title>
<!-- <script type="text/x-template">old</script> -->
<script type="text/x-template" id="row"><tr><td>{{ a }}</td></tr></script>
<SCRIPT TYPE="text/x-template" id="spare"><p>b</p></SCRIPT>
<script type="text/template" id="underscore"><%= c %></script>
<template id="card"><b>d</b></template>
<div id="two"><my-Row :e="f"></my-Row></div>
<main><p class=three>{{ g }}</p><p class=three>second</p></main>
<div id="empty"> </div>
<script src="app.js"></script>
<script>
  Vue.component('my-row', { template: '#row' })
  Vue.component('my-card', { template: '#card' })
  Vue.component('my-tag', { template: '<i>h</i>' })
  new Vue({ el: '#two' })
  Vue.createApp({}).mount('main > .three')
  Vue.createApp(Elsewhere).mount('#empty')
  new Vue({ el: '#missing' })
  new Vue({ el: '>>' })
</script>
"""


def test_every_template_of_a_page():
    found, ids = page_templates(PAGE)
    *templates, missing, invalid = found
    assert [(each.kind, each.name, each.content.text) for each in templates] == [
        ("x-template", "my-row", "<tr><td>{{ a }}</td></tr>"),
        ("x-template", "spare", "<p>b</p>"),
        ("element", "my-card", "<b>d</b>"),
        ("element", "two", '<div id="two"><my-row :e="f"></my-row></div>'),
        ("element", None, "{{ g }}"),
        ("string", "my-tag", "<i>h</i>"),
    ]
    assert sorted(ids) == ["card", "row", "spare", "two"]
    assert (
        missing.content.reason == "The template is in '#missing', and the page has no such element."
    )
    assert PAGE.startswith("'>>'", invalid.content.offset)
    for made in (each.content for each in templates):
        assert PAGE[slice(*made.span_of(0, len(made.text)))].lower() == made.text
    assert PAGE[slice(*templates[0].options)] == "{ template: '#row' }"


def test_another_file_may_mount_an_element():
    script = "Vue.createApp({}).mount('#app')"
    page = "<div id=app>{{ a }}</div><script src=a.js></script>"
    assert page_templates(page).templates == []
    scripts = {"a.js": script_templates(script, 0, len(script)).pointers}
    (template,), _ = page_templates(page, scripts.get)
    assert (template.content.text, template.options) == ("{{ a }}", None)
