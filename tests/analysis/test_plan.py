"""What the report and `vuenb scan --check` tell people to do."""

import re
from pathlib import Path

from vuenb.cli import main

VUE_2 = '{"dependencies": {"vue": "2.7.0", "element-ui": "2"}}'


def template(content):
    return f"<template><div>{content}</div></template>"


def test_the_report_leads_with_the_steps_and_ranks_files_by_what_breaks(project):
    files = {
        "package.json": VUE_2,
        "Forms.vue": template('<el-input v-model="a"/>' * 5),
        "Mild.vue": template("<center/>" * 3),
        "Worst.vue": template("{{ a | f }}<x-a :b.sync='c'/>"),
    }
    html = project(files).report().html
    assert re.findall(r"<li><strong>(.*?)</strong>", html) == [
        "Fix what works on Vue 2.7 too.",
        "Upgrade element-ui to element-plus.",
        "Fix the rest as you switch to Vue 3.",
        "Check what may be fine as it is.",
    ]
    assert re.findall(r"<summary>(\w+)\.vue", html) == ["Worst", "Mild", "Forms"]
    assert html.index("covers templates") < html.index("What to do first") < html.index("Most used")


def test_a_saved_report_has_every_finding_and_a_notebook_says_what_it_left_out(project):
    report = project({"package.json": VUE_2, "A.vue": template("{{ a | f }}" * 2_001)}).report()
    assert report.html.count("computed property: f(a)") == 2_001
    assert "And 1 more" in report._repr_html_()


def test_the_report_shows_a_warning_where_it_is_written(project):
    files = {
        "package.json": VUE_2,
        "A.vue": '<template src="./a.html"></template>',
        "a.html": "<div>\n<b></div>",
    }
    assert re.search("a.html:2</td><td>[^<]*&lt;b&gt;", project(files).report().html)


def test_check_prints_a_line_for_each_fault_and_fails(project, tmp_path, monkeypatch, capsys):
    project({"package.json": VUE_2, "src/ok/A.vue": template("")})
    monkeypatch.chdir(tmp_path)
    assert (main(["scan", "src", "--check"]), capsys.readouterr().out) == (0, "")

    project(
        {"src/B.vue": template("\n{{ a | f('\x1b',\n 1) }}"), "src/C.vue": b"\xff"}, version="2.7"
    )
    assert main(["scan", "src", "--check"]) == 1
    unread, finding = capsys.readouterr().out.splitlines()
    assert unread.startswith(f"{Path('src/C.vue')}:1:1: not read: ")
    assert finding.startswith(f"{Path('src/B.vue')}:2:4: breaks: Vue 3 has no filters")
    assert finding.endswith("[filter]")
    assert "\x1b" not in finding


def test_a_vue_3_project_is_not_told_to_start_on_2_7(project):
    html = project({"A.vue": template("{{ a | f }}")}, version="3").report().html
    assert re.findall(r"<li><strong>(.*?)</strong>", html) == [
        "Fix what is wrong in files that already run on Vue 3."
    ]
