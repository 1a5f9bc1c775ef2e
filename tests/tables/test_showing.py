"""Every table reaches a notebook as typed, and no other frame is touched."""

import pandas as pd
import pytest
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

import vuenb

LONG = "$a + " * 30 + "$z"


@pytest.fixture
def html(monkeypatch, tmp_path):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    shell = InteractiveShell(config=Config(HistoryManager={"enabled": False}))
    monkeypatch.setattr("IPython.get_ipython", lambda: shell)
    return shell.display_formatter.formatters["text/html"]


def tables_of(result):
    names = [name for name in dir(type(result)) if not name.startswith("_")]
    members = {f"{type(result).__name__}.{name}": getattr(result, name) for name in names}
    return {name: value for name, value in members.items() if isinstance(value, pd.DataFrame)}


def test_every_table_is_a_plain_frame_that_mathjax_leaves_alone(html, tmp_path):
    t, app = vuenb.parse("<p :a='b'>{{ c }}</p>"), vuenb.scan(vuenb.sample_app_path())
    loaded = vuenb.load(app.save(tmp_path / "saved"))
    tables = {
        "trace": t.trace.to_frame(),
        "usage": app.usage("base-badge"),
        "users_of": app.users_of("src/components/BookCard.vue"),
        "affected_by": app.affected_by(version=3),
        "loaded": loaded.uses,
    }
    for result in t, vuenb.compile(t), app, vuenb.diff(app, loaded):
        tables |= tables_of(result)
    assert len(tables) >= 24
    assert {type(table) for table in tables.values()} == {pd.DataFrame}
    assert [name for name, table in tables.items() if "mathjax_ignore" not in html(table)] == []


@pytest.mark.parametrize(
    "derive",
    [
        lambda table: table.head(),
        lambda table: table.query("name == 'a'")[["value"]],
        lambda table: table.sort_values("value").set_index("name").T,
        lambda table: table.groupby("name")[["value"]].first(),
        lambda table: pd.concat([table, table]),
        lambda table: table.merge(table, on="name"),
    ],
)
def test_what_is_derived_is_whole_too(html, derive):
    shown = html(derive(vuenb.parse(f'<p :a="{LONG}"/>').attributes))
    assert "mathjax_ignore" in shown
    assert LONG in shown


def test_other_frames_and_the_users_settings_are_left_alone(html):
    ours, theirs = vuenb.parse(f'<p :a="{LONG}"/>').attributes, pd.DataFrame({"a": [LONG]})
    html(ours)
    assert html(theirs) == theirs._repr_html_()
    assert pd.get_option("display.max_colwidth") == 50
    with pd.option_context("display.max_colwidth", 20):
        assert LONG not in html(ours)


@pytest.mark.parametrize(
    "code", ["$emit('a', $event)", "$t('a') + $t('b')", "`${a}${b}`", "$auth.user || $auth.guest"]
)
def test_vues_code_is_no_formula_where_pandas_drops_the_mark(html, code):
    table = vuenb.parse(f'<p @a="{code}"/>').attributes
    counted = table["value"].value_counts().reset_index()
    merged = table.merge(pd.DataFrame({"name": ["a"], "owner": ["b"]}), on="name")
    assert "mathjax_ignore" in html(counted)
    assert "mathjax_ignore" in html(merged)


def test_a_frame_of_formulas_keeps_them(html):
    theirs = pd.DataFrame({"a": ["$x^2$", "$f(x)$", "${a}^2$", "$t(n)$", "$5.00", "$a.b$"]})
    html(vuenb.parse("<p/>").elements)
    assert html(theirs) == theirs._repr_html_()


@pytest.mark.parametrize(
    "cell",
    ["$kg.m^{-2}$", "$x_1.a$", "$f('a')$", "$event$", "iris$sepal.length", "`echo ${HOME}`"],
)
def test_a_users_cell_that_resembles_vues_code_is_left_alone(html, cell):
    theirs = pd.DataFrame({"a": [cell, LONG]})
    html(vuenb.parse("<p/>").elements)
    assert html(theirs) == theirs._repr_html_()


def test_a_frame_without_the_mark_changes_only_in_its_cells_of_code(html):
    code = "$emit('a', $event)"
    theirs = pd.DataFrame({"a": ["$x^2$", LONG]}, index=[code, "b"])
    html(vuenb.parse("<p/>").elements)
    shielded = f'<span class="mathjax_ignore tex2jax_ignore">{code}</span>'
    assert html(theirs) == theirs._repr_html_().replace(code, shielded)


def test_an_empty_table_says_so(html):
    t = vuenb.parse("<p/>")
    assert "No rows" in html(t.surprises)
    assert "No rows" not in html(t.elements)
