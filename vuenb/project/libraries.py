"""The tags that a package's dependencies bring with them, through a plugin or auto-import."""

import posixpath
import re

from vuenb.project.folders import Folders, Package, strings_in, table_at
from vuenb.project.paths import joined
from vuenb.syntax.javascript import hyphenate

# For libraries that are not installed, or that publish no list of their tags.
_EXACT = {
    "vue-router": "router-link router-view",
    "nuxt": "nuxt n-link no-ssr client-only dev-only router-link router-view",
    "portal-vue": "portal portal-target mounting-portal",
    "vue-i18n": "i18n i18n-t i18n-n i18n-d",
    "vue-apollo": "apollo-query apollo-mutation apollo-subscribe-to-more",
    "@nuxtjs/i18n": "i18n i18n-t i18n-n i18n-d nuxt-link-locale switch-locale-path-link",
    "nuxt-i18n": "i18n",
    "@nuxt/content": (
        "nuxt-content content-doc content-list content-navigation content-query content-renderer "
        "content-renderer-markdown content-slot mdc mdc-slot mdc-renderer"
    ),
    "@nuxtjs/mdc": "mdc mdc-slot mdc-renderer mdc-cached",
    "@nuxt/image": "nuxt-img nuxt-picture",
    "@nuxt/image-edge": "nuxt-img nuxt-picture",
    "@nuxt/icon": "icon",
    "nuxt-icon": "icon icon-css",
    "@nuxt/ui": "icon",
    "@nuxtjs/color-mode": "color-scheme",
    "@nuxtjs/turnstile": "nuxt-turnstile",
    "@unlazy/nuxt": "un-lazy-image",
    "@vite-pwa/nuxt": "vite-pwa-manifest nuxt-pwa-manifest nuxt-pwa-assets",
    "@storyblok/nuxt": "storyblok-component storyblok-rich-text",
    "nuxt-auth-utils": "auth-state",
    "nuxt-og-image": "og-image og-image-screenshot",
    "motion-v": "motion animate-presence motion-config layout-group",
    "floating-vue": "v-dropdown v-menu v-tooltip",
    "v-tooltip": "v-popover",
    "vue-tippy": "tippy tippy-singleton",
    "gridsome": "g-link g-image client-only router-link router-view",
    "vee-validate": "validation-provider validation-observer",
    "vue-virtual-scroller": "recycle-scroller dynamic-scroller dynamic-scroller-item",
}
_PREFIXES = {
    "a": "ant-design-vue @arco-design/web-vue",
    "ais": "vue-instantsearch",
    "b": "bootstrap-vue bootstrap-vue-next @bootstrap-vue-next/nuxt buefy nuxt-buefy",
    "cube": "cube-ui",
    "el": "element-ui element-plus @element-plus/nuxt",
    "gl": "@gitlab/ui",
    "ion": "@ionic/vue @nuxtjs/ionic",
    "lucide": "nuxt-lucide-icons",
    "md": "vue-material",
    "mt": "mint-ui",
    "n": "naive-ui",
    "nuxt": "nuxt",
    "prose": "@nuxt/ui @nuxt/content @nuxtjs/mdc",
    "q": "quasar nuxt-quasar-ui",
    "script": "@nuxt/scripts",
    "t": "tdesign-vue tdesign-vue-next",
    "u": "@nuxt/ui @nuxt/ui-pro uview-ui uview-plus",
    "uni": "@dcloudio/uni-ui",
    "v": "vuetify @nuxtjs/vuetify vuetify-nuxt-module",
    "va": "vuestic-ui @vuestic/nuxt",
    "van": "vant @vant/nuxt",
    "var": "@varlet/ui",
    "vue": "@vue/ui",
    "vxe": "vxe-table vxe-pc-ui",
    "wd": "wot-design-uni",
}


def listed_tags(folders: Folders, package: Package) -> dict[str, str]:
    """Tag to library, from the lists that installed libraries publish for editors."""
    found: dict[str, str] = {}
    for library in sorted(package.dependencies):
        if library in _EXACT:
            found |= dict.fromkeys(_EXACT[library].split(), library)
        if installed := folders.installed(package.folder, library):
            found |= dict.fromkeys(map(hyphenate, _published_tags(folders, installed)), library)
    return found


def library_by_prefix(package: Package, component: str) -> str | None:
    prefix = re.match(r"(\w+)-", component)
    libraries = _PREFIXES.get(prefix[1], "").split() if prefix else []
    return next((library for library in libraries if library in package.dependencies), None)


def _published_tags(folders: Folders, manifest_path: str) -> list[str]:
    folder, manifest = posixpath.dirname(manifest_path), folders.json(manifest_path)
    tags: list[str] = []
    for path in strings_in(table_at(manifest, "vetur").get("tags")):
        tags += folders.json(joined(folder, path))
    for path in strings_in(manifest.get("web-types")):
        html = table_at(folders.json(joined(folder, path)), "contributions", "html")
        for listed in (html.get("tags"), html.get("vue-components")):
            if isinstance(listed, list):
                tags += strings_in([table_at(tag).get("name") for tag in listed])
    return tags
