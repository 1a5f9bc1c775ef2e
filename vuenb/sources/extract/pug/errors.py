"""The reasons for refusing Pug."""

from vuenb.errors import LimitError
from vuenb.sources.extract.refusal import UnreadableError
from vuenb.syntax.limits import MAX_DEPTH


def holds_code(what: str, offset: int) -> UnreadableError:
    return UnreadableError(f"Its Pug holds code ({what}), and vuenb runs none.", offset)


def not_valid(why: str, offset: int) -> UnreadableError:
    return UnreadableError(f"Its Pug is not valid: {why}.", offset)


def check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise LimitError(f"Its Pug nests more than {MAX_DEPTH} levels deep, which is the limit.")
