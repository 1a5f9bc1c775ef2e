"""The components that a package registers for the whole app."""

from collections.abc import Iterator
from typing import NamedTuple

from vuenb.project.component_names import file_name, pascal
from vuenb.project.definitions import Follower, Found
from vuenb.project.local_components import Components, option_components
from vuenb.project.modules import Modules
from vuenb.scripts.module import Registration
from vuenb.scripts.values import Joined, Matching, Member, Name, Parameter, Text, Value

_Registered = Iterator[tuple[str | None, Found]]


class Globals(NamedTuple):
    named: Components
    mixed_in: list[Components]  # Those of `Vue.mixin`, strongest first.
    by_file_name: dict[str, list[str]]  # Files that are registered under a name that is computed.


def globals_in(follower: Follower, modules: Modules, paths: list[str]) -> Globals:
    found = Globals({}, [], {})
    for path in _registering(modules, paths):
        for mixin in modules[path].global_mixins:
            found.mixed_in[:0] = option_components(follower, follower.follow(path, mixin))
        for name, component in _registered_in(follower, path):
            # A bundle beside the source registers the same names again, from itself.
            if name and (name not in found.named or component.file != path):
                found.named[name] = component
        for file in _unnamed(follower, path):
            found.by_file_name.setdefault(file_name(file), []).append(file)
    return found


def _registering(modules: Modules, paths: list[str]) -> list[str]:
    """Those that may register a component, themselves or through a helper of another."""
    direct = {path for path in paths if modules.signs(path).registers}
    helpers = {name for path in direct for name in modules[path].helpers if _is_helper(name)}

    def calls_a_helper(path: str) -> bool:
        return bool(helpers) and any(map(modules.text(path).__contains__, helpers))

    return [path for path in paths if path in direct or calls_a_helper(path)]


def _is_helper(name: str) -> bool:
    return name.startswith(("reg", "install", "withInstall")) and name != "install"


def _unnamed(follower: Follower, path: str) -> set[str]:
    """What a script registers without a name that we can tell, or loads by pattern to do so."""
    module, files = follower.module(path), set[str | None]()
    for name, component in _registered_in(follower, path):
        if name is None and component.file not in (None, path):
            files.add(component.file)
    if any(not isinstance(call.name, Text) for call in module.registrations) or module.helpers:
        for reference in module.references:
            if isinstance(reference.value, Matching):
                loaded = follower.each(follower.follow(path, reference.value))
                files.update(component.file for _, component in loaded)
    return {file for file in files if file}


def _registered_in(follower: Follower, path: str) -> _Registered:
    module = follower.module(path)
    for call in [*module.registrations, *_through_helpers(follower, path)]:
        yield from (_single if call.among is None else _looped)(follower, path, call)


def _through_helpers(follower: Follower, path: str) -> Iterator[Registration]:
    """`register(Vue, Button)`, where that function hands its parameter to `Vue.component`."""
    for callee, arguments in follower.module(path).helper_calls:
        if isinstance(callee, Name):
            imported = follower.module(path).bindings.get(callee.name)
            name = imported.key if isinstance(imported, Member) else callee.name
            if helper := follower.module(follower.follow(path, callee).file).helpers.get(name):
                yield Registration(*(_given(value, arguments) for value in helper))


def _given(value: Value, arguments: tuple[Value, ...]) -> Value:
    if isinstance(value, Member):
        return Member(_given(value.owner, arguments), value.key)
    if isinstance(value, Parameter) and value.index < len(arguments):
        return arguments[value.index]
    return None


def _single(follower: Follower, path: str, call: Registration) -> _Registered:
    component = follower.component(follower.follow(path, call.component))
    yield _name(follower, path, call.name, component, None), component


def _looped(follower: Follower, path: str, call: Registration) -> _Registered:
    among = follower.follow(path, call.among)
    for key, item in follower.each(among):
        component = follower.component(item)
        if key is not None and isinstance(among.value, Matching):
            key = pascal(file_name(key))
        yield _name(follower, path, call.name, component, key), component


def _name(
    follower: Follower, path: str, name: Value, component: Found, key: str | None
) -> str | None:
    """What is not written out is taken for the component's own `name`, or else the loop's key."""
    texts = []
    for piece in name.pieces if isinstance(name, Joined) else (name,):
        text = follower.text(follower.follow(path, piece))
        if text is None and isinstance(piece, Member) and piece.key == "name":
            text = follower.name_of(component)
        texts.append(key if text is None else text)
    return None if None in texts else "".join(filter(None, texts))
