"""The Vue that a project's other packages imply, where it does not name `vue` itself."""

from vuenb.sources.protocols import range_of
from vuenb.sources.releases import ANY, allowed

_RELEASED_WITH_VUE = ("@vue/compat", "vue-template-compiler", "@vue/compiler-sfc")
# A range of Vue's releases, or the package's first major release for Vue 3. The first that a
# project has decides, so tools for its documentation come last.
_IMPLIED: dict[str, str | int] = {
    "nuxt": 3,
    "nuxt-edge": "2",
    "nuxt3": "3",
    "nuxt-nightly": "3",
    "@nuxt/bridge": "2",
    "quasar": 2,
    "@quasar/app": 3,
    "@quasar/app-vite": "3",
    "@quasar/app-webpack": "3",
    "gridsome": "2",
    "nativescript-vue": 3,
    "@ionic/vue": 5,
    "@dcloudio/vite-plugin-uni": "3",
    "@dcloudio/vue-cli-plugin-uni": "2",
    "@inertiajs/vue2": "2",
    "@inertiajs/vue3": "3",
    "@astrojs/vue": "3",
    "@vitejs/plugin-vue": "3",
    "@vitejs/plugin-vue2": "2.7",
    "vite-plugin-vue2": "2",
    "@rsbuild/plugin-vue": "3",
    "@rsbuild/plugin-vue2": "2",
    "vue-loader": 16,
    "vue-router": 4,
    "vuex": 4,
    "@vue/test-utils": 2,
    "vuetify": 3,
    "element-ui": "2",
    "element-plus": "3",
    "ant-design-vue": 2,
    "bootstrap-vue": "2",
    "naive-ui": "3",
    "primevue": 3,
    "vant": 3,
    "@nuxt/ui": "3",
    "@nuxt/kit": "3",
    "@slidev/cli": "3",
    "iles": "3",
    "docus": "3",
    "vitepress": "3",
    "vuepress": 2,
    "vuepress-vite": "3",
    "vuepress-webpack": "3",
}
# These install a Vue for themselves. The rest use the one that they find.
_WITH_OWN_VUE = ("vue", "nuxt", "nuxt-edge", "gridsome", "@quasar/app", "vuepress")


def settles_vue(packages: dict[str, str]) -> bool:
    return any(name in packages for name in (*_WITH_OWN_VUE, *_RELEASED_WITH_VUE))


def implied_range(packages: dict[str, str], folder: str) -> str | None:
    """`packages` are the dependencies of the manifest in `folder`."""
    for name in _RELEASED_WITH_VUE:
        if name in packages and (wanted := range_of(name, packages[name], folder)):
            return wanted
    for name, implied in _IMPLIED.items():
        if name in packages and isinstance(implied, str):
            return implied
        if name in packages and isinstance(implied, int):
            return _either_side(range_of(name, packages[name], folder) or ANY, implied)
    return None


def _either_side(wanted: str, first_for_vue_3: int) -> str:
    releases = allowed(wanted, (first_for_vue_3 - 1, 0, 0), (first_for_vue_3, 0, 0))
    majors = {"2" if release[0] < first_for_vue_3 else "3" for release in releases}
    return " || ".join(sorted(majors)) or ANY
