"""The errors that vuenb raises. A malformed template is never one: it gives warnings."""


class Error(Exception):
    """The base of vuenb's own errors."""


class NoTemplateError(Error):
    """There is no HTML template where one was looked for."""


class LimitError(Error):
    """The template is larger, or nests deeper, than vuenb's stated limits."""


class DecodeError(Error, ValueError):
    """A file is not text in the encoding that it was read with."""


class VersionError(Error):
    """This version of Vue has no such thing."""


class FontError(Error):
    """A PNG or PDF needs a character that no installed font has."""


class ChangedError(Error):
    """A project's scripts changed after the scan, so they no longer fit its templates."""


class IncompleteWarning(UserWarning):
    """An answer about a corpus leaves out files that were not read, or rests on a guess."""
