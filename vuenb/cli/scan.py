"""`vuenb scan`: summarise a folder of templates, print a table, or store them all."""

import argparse
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import pandas as pd

from vuenb.cli.faults import fault_lines
from vuenb.cli.flags import add_parser_options, parser_options
from vuenb.cli.matches import match_lines
from vuenb.cli.terminal import print_line
from vuenb.corpus.corpus import Corpus
from vuenb.corpus.scan import Plan, scan
from vuenb.corpus.scan_to_folder import MAX_FILES_RESOLVED, scan_to
from vuenb.corpus.storage.load import load
from vuenb.errors import Error, IncompleteWarning
from vuenb.results.parse import parse
from vuenb.sources.settings import check_settings
from vuenb.sources.text import DEFAULT_ENCODING
from vuenb.syntax.messages import printable
from vuenb.tables import schema

_LINKED_TABLES = ["components", "uses", "unused", "maybe_unused", "declarations", "audit"]
_ANSWERS = [*_LINKED_TABLES, "findings"]
_TABLES = ["files", "templates", *schema.ROWS, "text_nodes", *_ANSWERS]
_ROWS_AT_A_TIME = 50_000
_SECONDS_TO_CONNECT = 10
_UNRESOLVED = (
    f"Past {MAX_FILES_RESOLVED:,} files, imports are followed only when uses or unused is asked "
    "for, and only if no script has changed by then. To store them now: vuenb.load(DIR).save(DIR)"
)
_EXAMPLES = """examples:
  vuenb scan src
  vuenb scan src --check
  vuenb scan src --select 'el-form-item:not([prop]) el-input'
  vuenb scan src --table attributes > attributes.jsonl
  vuenb scan 'pages/**/*.html' --el '#app' --report report.html
  vuenb scan /data/repos --out /data/corpus --scheduler tcp://scheduler:8786
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = "Parse every template under the paths, and print a summary."
    parser.epilog = _EXAMPLES
    add = parser.add_argument
    add("paths", nargs="+", metavar="PATH", help="a file, a folder or a glob")
    instead = parser.add_mutually_exclusive_group().add_argument
    instead(
        "--table",
        choices=_TABLES,
        metavar="NAME",
        help=f"print a table as JSON lines instead: {', '.join(_TABLES)}",
    )
    instead(
        "--check",
        action="store_true",
        help="print each finding and unreadable file instead, and exit with 1 if there is any",
    )
    instead(
        "--select",
        metavar="SELECTOR",
        help="print the place of each element that matches this CSS selector instead",
    )
    add("--out", metavar="DIR", help="write the tables there as Parquet, for vuenb.load")
    add("--report", metavar="FILE", help="write the overview as one HTML file")
    add(
        "--entry",
        action="append",
        default=[],
        metavar="PATH",
        help="a file, folder or glob that is in use although nothing imports it; may be repeated",
    )
    add("--scheduler", metavar="ADDRESS", help="run on the Dask cluster at this address")
    add("--encoding", default=DEFAULT_ENCODING, help="of the files (default: %(default)s)")
    page = parser.add_mutually_exclusive_group().add_argument
    page("--el", metavar="SELECTOR", help="in pages, read this element's outer HTML")
    page("--template", metavar="SELECTOR", help="in pages, read this element's inner HTML")
    add_parser_options(parser)


def run(args: argparse.Namespace) -> int:
    options = parser_options(args)
    version = options.pop("version", None)
    settings = check_settings(version, args.encoding, args.el, args.template)
    if args.select is not None:
        parse("").select(args.select)  # A slip is told before the scan.
    with _cluster(args.scheduler) as client:
        if args.out is None:
            corpus = scan(
                args.paths, entries=args.entry, executor=client, **settings._asdict(), **options
            )
            summary = repr(corpus)
        else:
            plan = Plan(args.paths, settings, options, client, args.entry)
            summary = str(scan_to(args.out, plan))
            if plan.size > MAX_FILES_RESOLVED:
                print(_UNRESOLVED, file=sys.stderr)
    if args.out is not None and (args.table or args.report or args.check or args.select):
        corpus = load(args.out)
    if args.report:
        corpus.report().save(args.report)
    status = 0
    if args.table:
        status = _print_table(corpus, args.table)
    elif args.check:
        status = _check(corpus)
    elif args.select:
        status = _print_matches(corpus, args.select)
    else:
        print_line(summary)
    for written in filter(None, [args.out, args.report]):
        print(f"Wrote {printable(written)}", file=sys.stderr)
    return status


def _check(corpus: Corpus) -> int:
    """The status is 1 for any fault, and where there was no template to check."""
    faults = list(fault_lines(corpus))
    for fault in faults:
        print_line(fault)
    _tell(corpus.answers.template_gaps)
    return int(bool(faults) or "ok" not in set(corpus.files["status"]))


def _print_table(corpus: Corpus, name: str) -> int:
    """Says on stderr what the table leaves out. The status is 1 for an unreliable answer."""
    with warnings.catch_warnings(action="ignore", category=IncompleteWarning):
        _print_json_lines(getattr(corpus, name))
    if name == "unused":
        _tell(corpus.answers.unused_gaps)
    elif name in _LINKED_TABLES:
        _tell(corpus.answers.linked_gaps)
    else:
        _tell(corpus.answers.template_gaps)
    is_blind = name in _LINKED_TABLES and not corpus.answers.unknown_users.empty
    return int(name in _ANSWERS and (_has_unread(corpus) or is_blind))


def _print_matches(corpus: Corpus, selector: str) -> int:
    for line in match_lines(corpus, selector):
        print_line(line)
    _tell(corpus.answers.template_gaps)
    return int(_has_unread(corpus))


def _has_unread(corpus: Corpus) -> bool:
    statuses = {*corpus.files["status"], *corpus.templates["status"]}
    return "failed" in statuses or "ok" not in statuses


def _tell(gaps: list[str]) -> None:
    for gap in gaps:
        print(f"vuenb: {gap}", file=sys.stderr)


def _print_json_lines(table: pd.DataFrame) -> None:
    """In ASCII, so that no terminal or code page can misread them."""
    if any(table.index.names):
        table = table.reset_index()
    for start in range(0, len(table), _ROWS_AT_A_TIME):
        lines = table.iloc[start : start + _ROWS_AT_A_TIME].to_json(orient="records", lines=True)
        sys.stdout.write(lines.replace("\\/", "/"))  # pandas escapes every slash, foiling grep.


@contextmanager
def _cluster(address: str | None) -> Iterator[Any]:
    if address is None:
        yield None
        return
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise Error("--scheduler needs Dask. Install it: pip install 'vuenb[dask]'") from None
    connect: Any = Client  # Dask's constructor has no annotations.
    with connect(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False) as client:
        if not client.nthreads():
            print(f"Waiting for a worker to join {address}", file=sys.stderr)
        try:
            yield client
        except KilledWorker as error:
            raise Error(f"Workers kept dying on one batch of files. {error}") from None
