"""Why a template that was found cannot be read."""

from vuenb.errors import NoTemplateError


class UnreadableError(NoTemplateError):
    """`reason` is a sentence that names no place. `offset` is the place, in the file."""

    def __init__(self, reason: str, offset: int) -> None:
        super().__init__(reason, offset)
        self.reason = reason
        self.offset = offset

    def __str__(self) -> str:
        return self.reason
