"""The names and components that a module registers for the whole app."""

from collections.abc import Iterator

from vuenb.project.component_names import file_names, pascal
from vuenb.project.definitions import Follower, Found
from vuenb.scripts.values import (
    Joined,
    Matching,
    Member,
    Name,
    Parameter,
    Registration,
    Value,
)

_Registered = Iterator[tuple[str | None, Found]]


def registered_in(follower: Follower, path: str) -> _Registered:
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
            key = pascal(file_names(key)[0])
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
