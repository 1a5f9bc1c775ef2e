"""The options of Vue 3's compiler."""

from collections.abc import Callable, Mapping
from typing import Final, final

from vuenb.syntax.javascript import camelize

TagTest = Callable[[str], object]


@final
class Settings:
    """The defaults are those of a build. Module mode always prefixes names.

    `bindings` is Vue's `bindingMetadata`, with its `__propsAliases` as `prop_aliases` and its
    `__isScriptSetup` as `script_setup`. `file_name` lets a component refer to itself.
    """

    def __init__(
        self,
        *,
        preserve_whitespace: bool = False,
        comments: bool = True,
        delimiters: tuple[str, str] = ("{{", "}}"),
        is_void_tag: TagTest | None = None,
        is_custom_element: TagTest | None = None,
        module: bool = True,
        prefix_identifiers: bool = False,
        hoist_static: bool = True,
        cache_handlers: bool = True,
        bindings: Mapping[str, str] | None = None,
        prop_aliases: Mapping[str, str] | None = None,
        script_setup: bool = True,
        file_name: str = "",
    ) -> None:
        if not delimiters[0] or not delimiters[1]:
            raise ValueError("Neither delimiter may be empty.")
        self.preserve_whitespace: Final = preserve_whitespace
        self.comments: Final = comments
        self.opener: Final = _low_bytes(delimiters[0])
        self.closer: Final = _low_bytes(delimiters[1])
        self.is_void_tag: Final = is_void_tag
        self.is_custom_element: Final = is_custom_element
        self.module: Final = module
        self.prefix_identifiers: Final = prefix_identifiers or module
        self.hoist_static: Final = hoist_static
        self.cache_handlers: Final = cache_handlers
        self.has_bindings: Final = bindings is not None
        self.bindings: Final[dict[str, str]] = dict(bindings or {})
        self.prop_aliases: Final[dict[str, str]] = dict(prop_aliases or {})
        self.script_setup: Final = script_setup
        self.self_name: Final = _component_name(file_name)

    def is_custom(self, tag: str) -> bool:
        test = self.is_custom_element
        return test is not None and bool(test(tag))


def capitalize(name: str) -> str:
    if name and ord("a") <= ord(name[0]) <= ord("z"):  # Quicker than `upper`.
        return chr(ord(name[0]) - 0x20) + name[1:]
    return name[:1].upper() + name[1:]


def _low_bytes(delimiter: str) -> str:
    """Vue keeps one byte of each code unit, so a delimiter beyond U+00FF never matches itself."""
    return delimiter.encode("utf-16-le", "surrogatepass")[::2].decode("latin-1")


def _component_name(file_name: str) -> str:
    base = file_name.partition("?")[0].replace("\\", "/").rpartition("/")[2]
    return capitalize(camelize(base.rpartition(".")[0]))
