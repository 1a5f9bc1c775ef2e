"""A save that fails, is killed or meets another leaves one whole corpus."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pandas as pd
import pytest

import vuenb
from vuenb.corpus.storage import swap

TABLES = ["files", "texts", "elements", "attributes"]


@pytest.fixture
def old(project):
    return vuenb.scan(project / "old")


@pytest.fixture
def new(project):
    return vuenb.scan(project)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "saved"


@pytest.fixture(params=["swaps", "moves"])
def can_swap(request, monkeypatch, tmp_path):
    if request.param == "moves":
        monkeypatch.setattr(swap, "_can_swap", lambda draft: False)
    elif not swap._can_swap(tmp_path):
        pytest.skip("This file system cannot swap two names.")
    return request.param == "swaps"


def before_each_change(patch, action):
    def announced(change):
        def call(*args, **keywords):
            action()
            return change(*args, **keywords)

        return call

    for name in ["replace", "symlink", "unlink", "rmdir"]:
        patch.setattr(os, name, announced(getattr(os, name)))
    patch.setattr(swap, "_swap", announced(swap._swap))


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def row_counts(folder):
    return {t: len(pd.read_parquet(folder / t)) for t in TABLES if (folder / t).exists()}


@pytest.mark.parametrize("is_first", [False, True])
def test_a_kill_at_any_point_leaves_one_save(old, new, out, tmp_path, can_swap, is_first):
    """A copy of the folder, made before a change, is what a kill there would leave."""
    saves = [row_counts(c.save(tmp_path / name)) for name, c in [("a", old), ("b", new)]]
    if not is_first:
        (old.save(out) / "elements" / "_notes.txt").write_text("mine")
    states = {}

    def copy_the_state():
        names = [path for path in out.rglob("*") if not path.match(".vuenb-draft-*/*/*.parquet")]
        shape = frozenset((p, p.is_symlink() and p.readlink()) for p in names if p.suffix == "")
        if is_copying.is_set() or shape in states:
            return
        is_copying.set()
        states[shape] = shutil.copytree(out, tmp_path / f"state-{len(states)}", symlinks=True)
        is_copying.clear()

    is_copying = Event()
    with pytest.MonkeyPatch.context() as patch:
        before_each_change(patch, copy_the_state)
        new.save(out)
    assert len(states) > 15
    for state in states.values():
        counts = row_counts(state)
        if can_swap:
            assert counts in saves or (is_first and not counts)
        else:
            assert any(counts.items() <= save.items() for save in saves)
        if not is_first:
            assert len(vuenb.load(state).elements) in (len(old.elements), len(new.elements))
        old.save(state)
        assert row_counts(state) == saves[0]
        assert not list(state.glob(".*"))
        assert not any(path.is_symlink() for path in state.iterdir())
        assert is_first or (state / "elements" / "_notes.txt").read_text() == "mine"


@pytest.mark.parametrize("is_first", [False, True])
def test_a_save_that_fails_changes_nothing(old, new, out, monkeypatch, can_swap, is_first):
    if not is_first:
        old.save(out)
    before, replace = contents(out), os.replace
    failing_move = moves = 0

    def replace_or_fail(*paths):
        nonlocal moves
        moves += 1
        if moves == failing_move + 1:
            raise OSError(28, "No space left on device")
        return replace(*paths)

    monkeypatch.setattr(os, "replace", replace_or_fail)
    while True:
        try:
            new.save(out)
            break
        except OSError:
            assert (contents(out), out.exists()) == (before, not is_first)
            failing_move, moves = failing_move + 1, 0
    assert failing_move == moves > len(list(out.glob("*/*.parquet")))
    assert len(vuenb.load(out)) == len(new)


@pytest.mark.parametrize("is_first", [False, True])
def test_of_two_saves_at_once_the_second_is_refused(old, new, out, monkeypatch, is_first):
    if not is_first:
        old.save(out)
    started, go_on, replace = Event(), Event(), os.replace

    def replace_after_a_wait(*paths):
        if not started.is_set():
            started.set()
            go_on.wait(30)
        return replace(*paths)

    monkeypatch.setattr(os, "replace", replace_after_a_wait)
    with ThreadPoolExecutor(1) as thread:
        first = thread.submit(new.save, out)
        started.wait(30)
        try:
            with pytest.raises(vuenb.Error, match="Another save"):
                old.save(out)
        finally:
            go_on.set()
    assert len(vuenb.load(first.result())) == len(new)


def test_a_load_that_a_save_overtakes_gets_the_new_corpus(old, new, out, monkeypatch):
    old.save(out)
    read_bytes, pending = type(out).read_bytes, [new]

    def read_after_a_save(path):
        if path.suffix == ".parquet" and pending:
            pending.pop().save(out)
        return read_bytes(path)

    monkeypatch.setattr(type(out), "read_bytes", read_after_a_save)
    assert len(vuenb.load(out)) == len(new)
