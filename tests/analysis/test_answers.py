import re
import shutil
import subprocess
import sys

import pandas as pd
import pytest

import vuenb
from vuenb.corpus.scan import Plan
from vuenb.corpus.scan_to_folder import scan_to
from vuenb.sources.settings import Settings

BADGE = "src/ui/BaseBadge.vue"


def answers(corpus):
    return [
        corpus.components,
        corpus.uses,
        corpus.unused,
        corpus.findings,
        corpus.usage("el-button"),
        corpus.usage(BADGE),
        corpus.users_of(BADGE, transitive=True),
        corpus.affected_by(version="2.5"),
    ]


def assert_same_answers(corpus, expected):
    for ours, theirs in zip(answers(corpus), answers(expected), strict=True):
        pd.testing.assert_frame_equal(ours, theirs)
    assert corpus.graph().dot == expected.graph().dot


def test_components(sample):
    components = sample.components.set_index("component")
    assert components.index[0] == "el-button"
    columns = ["uses", "files", "package", "with_spread"]
    assert components.loc["el-button", columns].tolist() == [8, 6, "element-ui", 1]
    assert components.loc["base-badge", "target"] == BADGE
    assert components.loc["component", "uses"] == 1
    assert components["uses"].sum() == len(sample.uses)


def test_uses(sample):
    uses = sample.uses.drop_duplicates("component").set_index("component")
    expected = {
        "book-tile": ["src/components/BookCard.vue", "import"],
        "search-box": ["src/components/SearchBox/index.vue", "import"],
        "star-rating": ["src/components/StarRating.vue", "import"],
        "panel": ["src/ui/BasePanel.vue", "import"],
        "loan-row": ["src/components/LoanRow.vue", "import"],
        "receipt": ["packages/kiosk/src/Receipt.vue", "import"],
        "app-icon": ["src/components/AppIcon.vue", "global"],
    }
    assert {
        name: uses.loc[name, ["target", "resolved_by"]].tolist() for name in expected
    } == expected
    assert uses.loc["draggable", "package"] == "vuedraggable"
    assert uses.loc["empty-state", "resolved_by"] == "unresolved"  # Its import was forgotten.
    assert len(sample.uses.merge(sample.elements, on=["file", "element"])) == len(sample.uses)


def test_usage(sample):
    usage = sample.usage("ElButton").set_index(["kind", "name"])
    assert usage["uses"].iloc[:3].tolist() == [8, 1, 1]
    given = usage.loc["prop", "type"]
    assert given[["uses", "left_out", "hidden"]].tolist() == [5, 2, 1]
    assert given["literals"] == {"primary": 3, "text": 1, "success": 1}
    assert usage.loc[("event", "click"), "uses"] == 7
    assert usage.loc[("slot", "default"), ["uses", "left_out"]].tolist() == [7, 1]


def test_usage_of_a_file_counts_all_its_names_and_both_slot_syntaxes(sample):
    slots = sample.usage("src/ui/BasePanel.vue").query("kind == 'slot'")
    assert dict(slots[["name", "uses"]].to_numpy()) == {"default": 2, "title": 2, "actions": 1}


def test_usage_of_models_literals_and_blank_content(project):
    uses = """
        <x-a v-model="a" :size="'s'"> <!-- none --> <template #top>t</template> </x-a>
        <x-a :value="1" size="s" v-model:title="b" title-text="a > b"></x-a>
        <x-a :[name]="c" :size="n">text</x-a>"""
    usage = project({"A.vue": f"<template>{uses}</template>"}, version="3").usage("x-a")
    rows = usage.set_index(["kind", "name"])
    assert rows.loc[("prop", "size"), ["bound", "literals"]].tolist() == [1, {"s": 2}]
    assert rows.loc[("prop", "value"), ["uses", "left_out", "hidden"]].tolist() == [1, 0, 2]
    assert rows.loc[("event", "update:title"), "uses"] == 1
    assert rows.loc[("slot", "default"), "uses"] == 1


def test_a_misspelt_name_gets_a_suggestion(sample):
    with pytest.warns(UserWarning, match="'el-button'"):
        assert sample.usage("el-buton")["uses"][0] == 0
    with pytest.raises(KeyError, match=BADGE):
        sample.users_of("BaseBadg.vue")


def test_users_of(sample):
    direct = ["src/components/BookCard.vue", "src/ui/index.js", "src/views/BookPage.vue"]
    assert sample.users_of(BADGE)["file"].tolist() == direct
    assert sample.users_of(sample.root / BADGE)["file"].tolist() == direct
    # Loans.vue imports the same index file, but takes only the panel from it.
    further = sample.users_of(BADGE, transitive=True).query("distance > 1")
    assert dict(further[["file", "distance"]].to_numpy()) == {
        "src/router.js": 2,
        "src/views/Catalogue.vue": 2,
        "src/main.js": 3,
        "index.html": 4,
    }
    assert sample.users_of("src/router.js")["file"].tolist() == ["src/main.js"]


def test_unused(sample):
    assert sample.unused["file"].tolist() == ["src/components/SummerBanner.vue"]


def test_graph(sample):
    whole, near = sample.graph().svg, sample.graph(around=BADGE).svg
    assert all(text in whole for text in ("src/views/", "router.js", "Loans.vue", "unused"))
    assert whole.count("An arrow points") == 1
    assert "BookCard.vue" in near
    assert "Catalogue.vue" not in near
    assert "Catalogue.vue" in sample.graph(around=BADGE, distance=2).svg


@pytest.mark.parametrize("max_nodes", [2, 9, 15])
def test_a_folded_graph_accounts_for_every_file(sample, max_nodes):
    svg = sample.graph(max_nodes=max_nodes).svg.partition("</desc>")[2]
    folded = [int(count) for count in re.findall(r">(\d+) files<", svg)]
    assert sum(folded) + svg.count(".vue<") == len(sample)
    assert len(folded) <= max_nodes


def test_affected_by(sample):
    assert sample.affected_by(comments=True)["file"].tolist() == ["src/App.vue"]
    (row,) = sample.affected_by(version="2.6").itertuples()
    assert row.file == "packages/kiosk/src/Kiosk.vue"
    assert "multiple-roots" in row.warnings_gained
    # 2.5 has no v-slot. That it also spells every binding differently is no difference.
    older = set(sample.affected_by(version="2.5")["file"])
    assert "src/views/Loans.vue" in older
    assert "src/components/AppIcon.vue" not in older
    with pytest.raises(TypeError, match="expectHTML"):
        sample.affected_by(expectHTLM=False)


def test_between_vue_2_and_3_only_other_markup_counts(project):
    templates = {
        "Alike.vue": '<x-a><b/>\n<!-- c --><i v-if="a"/>\n <i v-else/> <template #b/></x-a>',
        "Nested.vue": "<div><p><h1></h1></p></div>",
        "Valued.vue": '<p title="&copy;"/>',
    }
    files = {name: f"<template>{text}</template>" for name, text in templates.items()}
    corpus = project(files, version="2.7")
    assert dict(corpus.affected_by(version="3")[["file", "difference"]].to_numpy()) == {
        "Nested.vue": "<h1> moves from <div> to <p>",
        "Valued.vue": "<p> changed: title",
    }
    assert corpus.affected_by(whitespace="condense")["difference"].tolist() == [
        "whitespace removed"
    ]
    assert "Alike.vue" in corpus.affected_by(version="3", comments=False)["file"].tolist()


def test_usage_of_a_component_that_a_script_defines(project):
    page = "<template><X a/></template><script setup>import X from './x'</script>"
    usage = project({"A.vue": page, "x.js": "export default {}"}).usage("x.js")
    assert usage.set_index("name").loc["a", "uses"] == 1


def test_wrong_arguments(sample):
    with pytest.raises(TypeError, match="a name or a file"):
        sample.usage(None)
    with pytest.raises(ValueError, match="max_nodes takes"):
        sample.graph(max_nodes=None)


def test_diff(sample, app):
    assert not vuenb.diff(sample, vuenb.scan(app))
    file = app / "src/App.vue"
    text = file.read_text().replace("fines | money", "money(fines)").replace("el-alert", "el-tag")
    file.write_text("\n\n" + text.replace(":member=", ":user.sync="))
    difference = vuenb.diff(sample, vuenb.scan(app))
    changes = dict(difference.components[["component", "change"]].to_numpy())
    assert changes == {"el-alert": "lost", "el-tag": "gained"}
    props = difference.props.query("component == 'nav-bar'")
    assert dict(props[["name", "change"]].to_numpy()) == {"member": "lost", "user": "gained"}
    findings = difference.findings[["change", "code"]].to_numpy().tolist()
    assert findings == [["gained", "v-bind-sync"], ["lost", "filter"]]
    assert "el-tag" in repr(difference)
    assert "el-tag" in difference._repr_html_()


def test_the_report_is_one_file_in_which_names_stay_text(project, tmp_path):
    corpus = project({"$a$ & 'b'/A.vue": '<template><p slot="<script>x</script>"/></template>'})
    page = corpus.report().save(tmp_path / "out" / "report.html").read_text(encoding="utf-8")
    assert page.count("<svg") == 4
    assert "$a$ &amp; " in page
    assert not re.search(r"<script|<link|<img|url\((?!#)", page)
    with pytest.raises(ValueError, match="html"):
        corpus.report().save(tmp_path / "package.json")


def test_the_report_tells_what_was_skipped_and_what_is_dead(sample, project):
    html = sample.report()._repr_html_()
    assert html.count("<svg") == 7
    assert all(f">{code}</text>" in html for code in sample.findings["code"])
    assert all(text in html for text in ("SummerBanner.vue", "element-ui"))
    assert "Haml.vue" in project({"Haml.vue": '<template lang="haml"/>'}).report()._repr_html_()


def test_every_answer_on_a_corpus_without_a_template(project):
    corpus = project({"A.vue": "<script></script>", "B.vue": b"\xff\xfe"})
    for table in (corpus.components, corpus.uses, corpus.links, corpus.users_of("A.vue")):
        assert table.empty
    assert corpus.usage("x-a")["uses"].tolist() == [0, 0, 0]
    assert corpus.affected_by(version="3").empty
    assert "A.vue" in corpus.graph().svg
    assert "2 files not read" in corpus.report().html
    assert not vuenb.diff(corpus, corpus)


@pytest.mark.parametrize("streamed", [False, True])
def test_a_saved_corpus_answers_without_its_source(sample, app, tmp_path, streamed):
    if streamed:
        scan_to(tmp_path / "saved", Plan(app, Settings(), {}, None))
    else:
        vuenb.scan(app).save(tmp_path / "saved")
    shutil.rmtree(app)
    vuenb.load(tmp_path / "saved").save(tmp_path / "again")
    assert_same_answers(vuenb.load(tmp_path / "again"), sample)


def test_without_scripts_nothing_is_called_unused(app):
    corpus = vuenb.scan(app)
    shutil.rmtree(app)
    with pytest.raises(vuenb.Error, match="has gone"):
        _ = corpus.unused
    with pytest.warns(UserWarning, match="has gone"):
        assert "src/components/NavBar.vue" in corpus.uses["target"].tolist()


def test_changing_a_table_in_place_changes_no_answer(sample, app):
    corpus = vuenb.scan(app)
    for table in (corpus.files, corpus.elements, corpus.attributes):
        del table["file"]
    assert_same_answers(corpus, sample)


def test_files_saved_with_a_bom_and_crlf_give_the_same_answers(sample, app):
    for file in (path for path in app.rglob("*") if path.is_file()):
        file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    corpus = vuenb.scan(app)
    for ours, theirs in zip(answers(corpus)[:-1], answers(sample), strict=False):
        columns = ours.columns.difference(["start", "end"])
        pd.testing.assert_frame_equal(ours[columns], theirs[columns])
    pd.testing.assert_frame_equal(corpus.links, sample.links)


def test_a_scan_without_template_strings_loads_no_script_parser_or_plotter():
    code = "import sys, vuenb; vuenb.scan(vuenb.sample_app_path() / 'packages').usage('el-button');"
    code += "print({'tree_sitter', 'matplotlib'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_a_folded_graph_has_the_users_that_were_not_scanned(project):
    leaves = dict.fromkeys(["ui/A.vue", "ui/B.vue", "ui/C.vue"], "<template><p/></template>")
    page = "<template><A/></template><script setup>import A from './ui/A.vue'</script>"
    corpus = project(leaves | {"Page.vue": page}, "ui", version="3")
    assert "4 files and 1 link" in corpus.graph(max_nodes=3).description
