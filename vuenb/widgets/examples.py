"""Templates on which each option, and each change of version, makes a difference."""

from typing import Any, NamedTuple


class Example(NamedTuple):
    title: str
    source: str
    version: str = "2.7"
    option: str | None = None  # The one to change.
    other_version: str | None = None  # The one to switch to.
    given: tuple[tuple[str, Any], ...] = ()  # Other options that the difference needs.


_COUNTER = {"button": "setup-ref", "count": "setup-ref", "step": "setup-let", "label": "props"}
_DAYS = ("Mon", "Tue", "Wed", "Thu", "Fri")

EXAMPLES = (
    Example(
        "A first template",
        """\
<div id="app">
  <!-- the order so far -->
  <p class="total">{{ sum | euros }}
    <div v-if="sum < 50">Plus shipping</div>
  </p>
  <order-line v-for="it in items" :key='it.id' />
  <input v-model.trim=coupon disabled>
</div>""",
    ),
    Example("Stray < in text", "<p>1<2<3<4<</p>"),
    Example("Nothing but stray <", "1<2<3<4<", "2.5"),
    Example("A <p> that the next closes", "<p>12<p>34"),
    Example("A start tag that fails half way", '<div>\n  <a href="/home"<b>Home</b>\n</div>'),
    Example("Stray end tags", "<div>a</span>b</p>c</br>d</div>"),
    Example("A plain-text element", "<div>\n  <textarea><b>{{ not }} a tag</b></textarea>\n</div>"),
    Example(
        "expectHTML: a <div> in a <p>",
        "<section>\n  <p>Before<div>inside?</div>after</p>\n</section>",
        option="expect_html",
    ),
    Example(
        "shouldKeepComment: a comment",
        "<div>\n  <!-- kept or skipped -->\n  <b>Hello</b>\n</div>",
        option="should_keep_comment",
    ),
    Example(
        "shouldDecodeNewlines: &#10; in a title",
        '<abbr title="one&#10;two">lines</abbr>',
        option="should_decode_newlines",
    ),
    Example(
        "shouldDecodeNewlinesForHref: &#10; in a link",
        '<a href="mailto:?body=one&#10;two">Write</a>',
        option="should_decode_newlines_for_href",
    ),
    Example(
        "isUnaryTag: take br out of the list",
        "<p>one<br>two<br>three</p>",
        option="is_unary_tag",
    ),
    Example(
        "canBeLeftOpenTag: take li out of the list",
        "<ul>\n  <li>one\n  <li>two\n</ul>",
        option="can_be_left_open_tag",
    ),
    Example(
        "whitespace: line breaks and runs of spaces",
        "<div>\n  <b>one   two</b>\n  <i>three</i> <u>four</u>\n</div>",
        option="whitespace",
    ),
    Example(
        "preserveWhitespace: a space between tags",
        "<p><b>one</b> <i>two</i></p>",
        option="preserve_whitespace",
    ),
    Example(
        "delimiters: try [[ ]]",
        "<p><b>{{ curly }}</b><i>[[ square ]]</i></p>",
        option="delimiters",
    ),
    Example(
        "outputSourceRange: see the JSON tab",
        '<p title="a">Where am I?</p>',
        option="output_source_range",
    ),
    Example(
        "optimize: see the Render tab",
        "<div>\n  <h1><b>Never</b> changes</h1>\n  <p>{{ changes }}</p>\n</div>",
        option="optimize",
    ),
    Example(
        "isServerRendering: a <style> inside",
        "<div>\n  <style>p { color: red }</style>\n  <p>Red</p>\n</div>",
        option="is_server_rendering",
    ),
    Example(
        "isIE: SVG as Internet Explorer writes it",
        '<svg>\n  <use xmlns:NS1="" NS1:xlink:href="#icon"/>\n</svg>',
        option="is_ie",
    ),
    Example(
        "2.5 to 2.6: v-slot and dynamic arguments",
        '<my-list :[side]="8">\n  <template #item="{ name }">{{ name }}</template>\n</my-list>',
        "2.5",
        other_version="2.6",
    ),
    Example(
        "2.6 to 2.7: spaces in a class",
        '<p class="  big\n          bold  ">Hello</p>',
        "2.6",
        other_version="2.7",
    ),
    Example(
        "2.7 to 3: two roots, and < in {{ }}",
        "<h1>Sizes</h1>\n<p>{{ a <b ? a : b }}</p>",
        other_version="3",
    ),
    Example(
        "Step into: v-for, v-if and a scoped slot",
        """\
<todo-list>
  <template #items="{ todos }">
    <li v-for="(todo, i) in todos" :key="todo.id">{{ i }}</li>
  </template>
  <p v-if="done">All done</p>
  <p v-else>Keep going</p>
</todo-list>""",
    ),
    Example(
        "Vue 3, hoistStatic: a heading that never changes",
        '<div class="card">\n  <h1><b>Never</b> changes</h1>\n  <p>{{ changes }}</p>\n</div>',
        "3",
        option="hoist_static",
    ),
    Example(
        "Vue 3, cacheHandlers: a click",
        '<button @click="count++">More</button>',
        "3",
        option="cache_handlers",
    ),
    Example("Vue 3, mode: a module or a function", "<p>{{ greeting }}</p>", "3", option="mode"),
    Example(
        "Vue 3, prefixIdentifiers: _ctx or with",
        '<li v-for="item in items">{{ item }} of {{ total }}</li>',
        "3",
        option="prefix_identifiers",
        given=(("mode", "function"), ("cache_handlers", False)),
    ),
    Example(
        "Vue 3, isCustomElement: try ion-icon",
        '<button><ion-icon name="heart"/> Like</button>',
        "3",
        option="is_custom_element",
    ),
    Example(
        "Vue 3, bindingMetadata: try count:setup-ref",
        '<p :title="title">{{ count }}</p>',
        "3",
        option="binding_metadata",
    ),
    Example(
        "Vue 3, inline: <script setup> in production",
        '<button ref="button" @click="count += step">\n  {{ label }}: {{ count }}\n</button>',
        "3",
        option="inline",
        given=(("binding_metadata", _COUNTER),),
    ),
    Example("Vue 3, isTS: types in the code", '<my-field v-model="name"/>', "3", option="is_ts"),
    Example(
        "Vue 3, scopeId: try data-v-1",
        "<ul>\n" + "".join(f'  <li class="day">{day}</li>\n' for day in _DAYS) + "</ul>",
        "3",
        option="scope_id",
    ),
    Example(
        "Vue 3, slotted: a <slot> under a scoped style",
        "<aside><slot/></aside>",
        "3",
        option="slotted",
        given=(("scope_id", "data-v-1"),),
    ),
    Example(
        "Vue 3, isBrowser: the compiler that a page loads",
        '<a :href="" @click="(save)">Save</a>',
        "3",
        option="is_browser",
    ),
)
