"""The scanners for Vue 3, which cut text where its tokenizer does."""

from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.javascript import is_html_space, is_letter, skip_space
from vuenb.syntax.markup import NO_VALUE, UNQUOTED, Tag, value_of
from vuenb.syntax.options import Options
from vuenb.syntax.vue2.lexing.scanners import FAILED, Scanner
from vuenb.syntax.vue2.small_languages import DEFAULT_DELIMITERS


@final
class Html5Scanner(Scanner):
    def __init__(self, text: str, stop: i64, options: Options, *, whole_file: bool) -> None:
        super().__init__(text, stop, options)
        self._open, self._close = options.delimiters or DEFAULT_DELIMITERS
        self._whole_file = whole_file
        self._in_xml = False
        self._in_v_pre = False
        self._after_bare_name = False
        self._in_block = False
        self._in_endless_block = False

    def next_less_than(self, at: i64) -> i64:
        """The next `<` outside an interpolation."""
        found = self._skip_blank(at)
        if self.char(found) == ord("<"):
            return found
        found = self.find("<", found)
        while found > at and not self._in_v_pre:
            opening: i64 = self.text.find(self._open, at, found)
            if opening < 0:
                break
            at = self.find_end(self._close, opening + len(self._open))
            if at < 0:
                return FAILED
            if at > found:
                found = self.find("<", at)
        return found

    def conditional_comment(self, at: i64) -> i64:
        """Whatever starts like markup and is no tag: a doctype, CDATA, `<?xml`, `</>`."""
        if self.opens_with(at, ord("/")):
            return FAILED if is_letter(self.char(self._skip_blank(at + 2))) else at + 2
        return at + 2 if self.opens_with(at, ord("!")) or self.opens_with(at, ord("?")) else FAILED

    def conditional_comment_end(self, at: i64) -> i64:
        if self.comment(at) >= 0:
            return FAILED  # A comment that never ends.
        if self.text.startswith("<![CDATA[", at):
            return self.find_end("]]>", at)
        if self.has_word(at, "<!"):  # Vue passes over what follows `<!` and `<!-` unseen.
            at += 4 if self.has_word(at, "<!-") else 3
        return self.past_greater_than(at)

    def end_tag(self, at: i64) -> i64:
        if not self.opens_with(at, ord("/")):
            return FAILED
        start = self._skip_blank(at + 2)
        end = self.past_greater_than(start) if is_letter(self.char(start)) else FAILED
        if end >= 0:
            self.name_start, self.name_end = start, self._unquoted(start)
        return end

    def start_tag_open(self, at: i64) -> i64:
        if self.char(at) != ord("<") or not is_letter(self.char(at + 1)):
            return FAILED
        end = self._name_end(at + 2, ord("/"), ord("/"))
        self.name_start, self.name_end = at + 1, end
        self._after_bare_name = False
        return end

    def start_tag_close(self, at: i64) -> i64:
        at = self._skip_slashes(at)
        if self.char(at) == ord(">"):
            return at + 1
        if self.opens_with(at, ord("/")) and (self.slash >= 0 or not self._after_bare_name):
            self.slash = FAILED
            return at
        if at >= self.stop and self._end_tag_follows():
            self.slash = FAILED
            return self.stop
        return FAILED

    def _end_tag_follows(self) -> bool:
        """In a file, the block's own `</template>` ends a start tag that lacks its `>`."""
        return self.text.startswith("</", skip_space(self.text, self.stop, len(self.text)))

    def attribute(self, at: i64) -> i64:
        start = self._skip_slashes(at)
        if start >= self.stop or self.char(start) == ord(">"):
            return FAILED
        end = self._name_end(start + 1, ord("/"), ord("="))
        self.name_start, self.name_end = start, end
        self.value_group = NO_VALUE
        self.equals = self._skip_blank(end)
        self._after_bare_name = self.char(self.equals) != ord("=")
        if self._after_bare_name:
            return end
        start = self._skip_blank(self.equals + 1)
        if self.char(start) == ord('"') or self.char(start) == ord("'"):
            end = self.quoted_value(start)
            return self.stop if end < 0 else end
        self.value_group, self.value_start, self.value_end = UNQUOTED, start, self._unquoted(start)
        return self.value_end

    def stacked_tag(self, at: i64, name: str) -> i64:
        if self._in_endless_block:
            return FAILED
        interpolates = name in ("textarea", "title") and not self._in_block
        while True:
            at = self.next_less_than(at) if interpolates else self.find("<", at)
            if at < 0:
                return FAILED
            if self.opens_with(at, ord("/")) and self.has_word(at + 2, name):
                after = self.char(at + 2 + len(name))
                if after == ord(">") or is_html_space(after):
                    self.end_tag_start = at
                    return self.past_greater_than(at)
            at += 1

    def first_newline(self, at: i64) -> i64:
        return at + 2 if self.has_word(at, "\r\n") else super().first_newline(at)

    def opened(self, tag: Tag, parent: Tag | None) -> None:
        tag.namespace = _namespace(tag.name, parent)
        self._in_block = self._whole_file and parent is None
        if self._in_block:
            lang = value_of(tag.attributes, "lang") or "html"
            tag.plain_text = tag.name != "template" or lang != "html"
            tag.unary = self.slash != FAILED  # Even a void element's block runs to its end tag.
            # Vue lowers the end tag and not the name, so `<Docs>` takes the rest of the file.
            self._in_endless_block = tag.name != tag.parsed.lower or "_" in tag.name
        elif self._in_xml:
            tag.plain_text = False
        if tag.namespace is not None:
            self._in_xml = True
        if tag.unary:
            self.closed(parent)
        else:
            self._in_v_pre = tag.in_v_pre

    def closed(self, parent: Tag | None) -> None:
        self._in_v_pre = parent is not None and parent.in_v_pre
        if parent is None or parent.namespace is None:
            self._in_xml = False

    def depends_on_attribute(self, tag: Tag) -> bool:
        return self.has_word(self.name_start, "v-pre") or tag.name == "annotation-xml"

    def _skip_blank(self, at: i64) -> i64:
        while at < self.stop and is_html_space(self.ascii[at]):
            at += 1
        return at

    def _skip_slashes(self, at: i64) -> i64:
        """Two patterns start with this at the same place, so the second gets it free."""
        if at != self.space_start:
            self.space_start = at
            self.slash = FAILED
            at = self._skip_blank(at)
            while self.char(at) == ord("/"):
                self.slash = at
                at = self._skip_blank(at + 1)
            self.space_end = at
        return self.space_end

    def _unquoted(self, at: i64) -> i64:
        return self._name_end(at, ord(">"), ord(">"))

    def _name_end(self, at: i64, one: i64, another: i64) -> i64:
        """The next whitespace, `>`, or either of two more characters."""
        while at < self.stop:
            c: i64 = self.ascii[at]
            if c <= ord(">") and (c == ord(">") or c in (one, another) or is_html_space(c)):
                break
            at += 1
        return at


_HTML_IN_SVG: Final = ("foreignObject", "desc", "title")
_HTML_IN_MATH: Final = ("mi", "mo", "mn", "ms", "mtext")


def _namespace(name: str, parent: Tag | None) -> str | None:
    if parent is not None and parent.namespace is not None and not _leaves_xml(name, parent):
        return parent.namespace
    return name if name in ("svg", "math") else None


def _leaves_xml(name: str, parent: Tag) -> bool:
    if parent.namespace == "svg":
        return parent.name in _HTML_IN_SVG
    if parent.name == "annotation-xml":
        encoding = value_of(parent.attributes, "encoding")
        return name == "svg" or encoding in ("text/html", "application/xhtml+xml")
    return parent.name in _HTML_IN_MATH and name not in ("mglyph", "malignmark")
