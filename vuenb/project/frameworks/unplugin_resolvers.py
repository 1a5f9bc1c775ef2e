"""The `resolvers` of unplugin-vue-components: its own, unplugin-icons', and a project's."""

import re
from collections.abc import Callable
from functools import cache, partial

from vuenb.project.component_names import pascal
from vuenb.project.frameworks.checkout import Checkout, package_named
from vuenb.project.frameworks.contribution import App, Provided
from vuenb.project.frameworks.declarations import imported_from
from vuenb.scripts.config_values import Called, Function, Setting, is_unknown, setting, texts

# A resolver's name, with how its tags start and their package. Those that go by a list of names
# are left to the libraries' own lists.
_KNOWN = {
    "AntDesignVue": ("A", "ant-design-vue"),
    "Arco": ("A|Icon", "@arco-design/web-vue"),
    "BootstrapVue": ("B", "bootstrap-vue"),
    "BootstrapVueNext": ("B", "bootstrap-vue-next"),
    "DevUi": ("D", "vue-devui"),
    "ElementPlus": ("El", "element-plus"),
    "ElementUi": ("El", "element-ui"),
    "Idux": ("Ix", "@idux/components"),
    "Ionic": ("Ion", "@ionic/vue"),
    "LayuiVue": ("Lay", "@layui/layui-vue"),
    "NaiveUi": ("N", "naive-ui"),
    "Quasar": ("Q", "quasar"),
    "Vant": ("Van", "vant"),
    "VarletUI": ("Var", "@varlet/ui"),
    "Veui": ("Veui", "veui"),
    "Vuetify": ("V", "vuetify"),
    "Vuetify3": ("V", "vuetify"),
}
_COMMON_ICON_SETS = (
    "bi bx carbon ep fa fa6 fluent heroicons ic ion logos lucide material-symbols mdi mingcute "
    "octicon ph ri simple-icons solar tabler twemoji uil"
)


def add_resolvers(checkout: Checkout, app: App, resolvers: list[Setting]) -> bool:
    """False if one that may name the project's own files cannot be read."""
    is_readable = True
    for resolver in resolvers:
        if setting(resolver, "type") == "directive":
            continue
        function = setting(resolver, "resolve") if isinstance(resolver, dict) else resolver
        if isinstance(function, Function):
            app.rules.append(
                partial(_for_any_file, cache(partial(_own, checkout, app.root, function)))
            )
            is_readable &= not is_unknown(function.result(["AnyComponent"]))
        elif isinstance(resolver, Called):
            package = package_named(resolver.callee.source)
            is_readable &= package is not None and package not in checkout.workspace
            _add_known(checkout, app, resolver)
        elif resolver:
            is_readable = False
    return is_readable


def _add_known(checkout: Checkout, app: App, resolver: Called) -> None:
    if package_named(resolver.callee.source) in ("unplugin-icons", "vite-plugin-icons"):
        options = resolver.arguments[0] if resolver.arguments else None
        app.prefixes[_icon_pattern(checkout, app, options)] = "unplugin-icons"
    elif known := _KNOWN.get(resolver.callee.name.removesuffix("Resolver")):
        start, package = known
        app.prefixes[re.compile(f"(?:{start})[A-Z]")] = package


def _for_any_file(rule: Callable[[str], Provided | None], _file: str, tag: str) -> Provided | None:
    return rule(tag)


def _own(checkout: Checkout, root: str, resolve: Function, tag: str) -> Provided | None:
    result = resolve.result([pascal(tag)])
    source = (
        result if isinstance(result, str) else setting(result, "from") or setting(result, "path")
    )
    return imported_from(checkout, root, source) if isinstance(source, str) else None


def _icon_pattern(checkout: Checkout, app: App, options: Setting) -> re.Pattern[str]:
    """An icon's tag is the prefix, a collection and a name. Without a prefix, the sets tell."""
    prefix = setting(options, "prefix")
    prefix = setting(options, "componentPrefix") if prefix is None else prefix
    if prefix is None or (prefix and isinstance(prefix, str)):
        return re.compile(re.escape(pascal(str(prefix or "i"))) + "[A-Z][^A-Z]*[A-Z0-9]")
    dependencies = checkout.package_at(app.root).dependencies
    sets = texts(setting(options, "enabledCollections"))
    if not sets:
        sets = [
            name.partition("/")[2] for name in dependencies if name.startswith("@iconify-json/")
        ]
        sets += _COMMON_ICON_SETS.split() if "@iconify/json" in dependencies else []
    aliases = setting(options, "alias")
    sets += texts(setting(options, "customCollections"))
    sets += aliases if isinstance(aliases, dict) else ()
    starts = "|".join(re.escape(pascal(name)) for name in sorted(sets)) or "(?!)"
    return re.compile(f"(?:{starts})[A-Z0-9]")
