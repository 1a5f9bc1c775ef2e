"""The options of Vue 3's compiler."""

from typing import Any, Final, final

from vuenb.syntax.dialects import DIALECTS
from vuenb.syntax.javascript import camelize
from vuenb.syntax.options import Options, TagTest, has_tag, resolve


@final
class Settings:
    """The options in the form that the compiler reads. `file_name` lets a component use itself."""

    def __init__(self, options: Options, file_name: str = "") -> None:
        delimiters, unary = options.delimiters, options.is_unary_tag
        metadata: dict[str, Any] = options.binding_metadata or {}
        self.options: Final = options
        self.preserve_whitespace: Final = options.whitespace == "preserve"
        self.comments: Final = options.should_keep_comment
        self.opener: Final = "{{" if delimiters is None else _low_bytes(delimiters[0])
        self.closer: Final = "}}" if delimiters is None else _low_bytes(delimiters[1])
        self.is_void_tag: Final[TagTest | None] = (
            None if unary is options.dialect.unary_tags else unary
        )
        self.is_custom_element: Final[TagTest | None] = options.is_custom_element or None
        self.module: Final = options.mode == "module"
        self.prefix_identifiers: Final = options.prefix_identifiers or self.module
        self.hoist_static: Final = options.hoist_static
        self.cache_handlers: Final = options.cache_handlers
        self.inline: Final = options.inline
        self.is_ts: Final = options.is_ts
        self.has_typescript_plugin: Final = "typescript" in options.expression_plugins
        self.scope_id: Final = options.scope_id or ""
        self.slotted: Final = options.slotted
        self.is_browser: Final = options.is_browser
        self.has_bindings: Final = options.binding_metadata is not None
        self.bindings: Final[dict[str, str]] = {
            name: kind for name, kind in metadata.items() if isinstance(kind, str)
        }
        self.prop_aliases: Final[dict[str, str]] = metadata.get("__propsAliases") or {}
        self.script_setup: Final = metadata.get("__isScriptSetup") is not False
        self.self_name: Final = _component_name(file_name) if file_name else ""

    def is_custom(self, tag: str) -> bool:
        test = self.is_custom_element
        return test is not None and has_tag(test, tag)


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


_latest: Final = [Settings(resolve(DIALECTS["3"], {}))]


def settings_of(options: Options) -> Settings:
    """The next template mostly has the options of the last."""
    settings = _latest[0]
    if settings.options is not options:
        settings = _latest[0] = Settings(options)
    return settings
