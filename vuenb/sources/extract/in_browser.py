"""A template as a browser would hand it to Vue, had it stood in a page."""

from vuenb.sources.extract.browser import Page
from vuenb.sources.source import Source
from vuenb.syntax.source_map import MapWriter

_PAGE_START = "<!doctype html><body>"  # Without a doctype, a <table> would not close a <p>.


def in_browser(source: Source) -> Source:
    parsed = source.unmapped()
    writer = MapWriter()
    writer.write(_PAGE_START, parsed.start, parsed.start)
    writer.copy(parsed.text, parsed.start, parsed.stop)
    in_page = writer.finish(parsed.stop)
    page = Page(in_page.text)
    made = page.html_of(next(page.select("body")), outer=False).through(in_page)
    return source._replace(map=made.through(source.map) if source.map else made, is_block=False)
