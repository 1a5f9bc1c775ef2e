"""Seeded random templates: mostly well formed, with Vue's corners and some damage mixed in."""

import random


def _words(text):
    return text.split()


TAGS = _words("""
    div div div p p span li ul td pre textarea template template template slot input input input
    select option video a br img svg foreignObject g math component my-x my-x MyY transition-group
    script style P PRE Textarea x:y x-é b options table
""")
NAMES = _words("""
    id class class :class v-bind:class style :style key :key v-bind:key ref :ref is :is slot :slot
    slot-scope slot-scope scope v-slot v-slot:a v-slot:[b] #c #default # #[d].e name :name v-if
    v-if v-if v-else v-else v-else-if v-for v-for v-for v-once v-pre v-model v-model v-model.trim
    v-model.number v-model.lazy v-model:a type type :type v-bind:type v-bind v-bind.prop
    v-bind.sync v-on v-on.stop :value value v-bind:value true-value :false-value :checked
    :selected muted :muted href placeholder inline-template v-text v-html v-cloak v-show v-a:b.c
    v-a:[b].c v-a: v-a:b:c :a-b.sync :aB.sync :[a].sync :inner-html.prop :a-b.camel :[a].prop
    :[a.b] .a @click @click @input @change @blur @[e] @1 @0.2.1 v-on:a:b :[] : @ v- 2 10 xmlns:NS1
    NS1:a NS2:class 😀 :[a'b] :[a]b].c @[😀]
""")
STRUCTURE = _words("v-if v-else v-else-if v-for v-once :key #a slot-scope v-pre is inline-template")
MODIFIERS = _words("""
    stop prevent self ctrl shift alt meta exact left middle right capture once passive native
    enter esc space delete up 13 0 007 -1 2x page-down 123456789012345678901234567890
""")
VALUES = [
    *["", "", " ", "a", "a", "i", "b.c", "a[b]", "a['b'][0]", "[a]", "a[b[c]].d", "a[']']", " a "],
    *[
        "f()",
        "f(a);;",
        "f(g())",
        "a.b(c)",
        "a++",
        "() => a",
        "x=>x",
        "function(){}",
        "function g (){}",
    ],
    *[
        "a | f",
        "a | f(1) | g()",
        "a || b",
        "'|' | f",
        "/|/ | f",
        "a / b | f",
        "(a | b)",
        "`|`",
        "|",
    ],
    *[
        "a in b",
        "a in b",
        "(a, i) in b",
        "(a,k,i) of b",
        "{a, b} in c",
        "([a, b], i) in c",
        "a in ",
    ],
    *["(a ,) in b", "(a,b,) in c", " in b", "checkbox", "radio", "file", "range", "button", "div"],
    *[
        "text/x-template",
        "text/javascript",
        "a:b; c : d(e;f);2:x",
        "a:\nb:c\nd;:",
        " a  b\n\u00a0c ",
    ],
    *["{{ a }}", "[[ a ]]", "&lt;&amp;lt;&#10;&#39;&#9;&quot;", "a\u2028b", "😀", "\\", "_empty_"],
]
TEXTS = [
    *[
        " ",
        " ",
        "\n",
        "\n  ",
        "\r\n",
        "\t",
        "\u00a0",
        "\ufeff",
        "a",
        "a  b",
        "😀",
        "\u2028",
        "\x1c",
    ],
    *[
        "{{ a }}",
        "{{a|f}} b {{ c }}",
        "{{ a\r\n}}",
        "{{\ra}} {{b}}",
        "{{}}}",
        "{{",
        "}}",
        "[[ a ]]",
    ],
    *[
        "<",
        "1<2",
        "< b",
        "&amp;",
        "&#32;",
        "&nbsp",
        "&notit;",
        "&#x1F600;",
        "&#128;&#0;&#1;",
        "&#123;{a}}",
    ],
    *[
        "<!-- c -->",
        "<!-- -->",
        "<!---->",
        "<!-->",
        "<![if x]>",
        "<!DOCTYPE html>",
        "</p>",
        "</br>",
    ],
]
DAMAGE = [*"<>/=\"'` \n[]:.!-", "</", "<!--", "-->", "<![", "]>", "</div>", "<p>", "</script", "\r"]
OPTIONS = {
    "expectHTML": [False],
    "shouldKeepComment": [True],
    "shouldDecodeNewlines": [True],
    "shouldDecodeNewlinesForHref": [True],
    "isUnaryTag": [[], ["b", "pre", "my-x"]],
    "canBeLeftOpenTag": [["div", "template"]],
    "whitespace": ["condense", "preserve"],
    "preserveWhitespace": [False],
    "delimiters": [["[[", "]]"], ["{{", "}}"]],
    "outputSourceRange": [True],
    "optimize": [False],
    "isServerRendering": [True],
    "isIE": [True],
}


def random_case(seed):
    rng = random.Random(seed)
    maker = _Maker(rng)
    source = maker.element(0)
    if rng.random() < 0.2:
        source = maker.content(3) + source + maker.content(3)
    for _ in range(rng.choice([0, 0, 0, 1, 2, 5])):
        at = rng.randrange(len(source) + 1)
        source = source[:at] + rng.choice(["", *DAMAGE]) + source[at + rng.choice([0, 1, 4]) :]
    options = {name: rng.choice(values) for name, values in OPTIONS.items() if rng.random() < 0.15}
    return {"name": f"seed-{seed}", "source": source, "options": options}


class _Maker:
    """Most templates draw on a few names only, so that rare features meet each other."""

    def __init__(self, rng):
        self.rng = rng
        self.tags = rng.sample(TAGS, rng.choice([2, 4, len(TAGS)]))
        self.names = rng.sample(NAMES, rng.choice([3, 8, len(NAMES)]))
        self.names += rng.sample(STRUCTURE, rng.choice([0, 3, 6]))
        self.values = ["a", *rng.sample(VALUES, rng.choice([2, len(VALUES)]))]

    def attribute(self):
        rng = self.rng
        name = rng.choice(self.names)
        if name.startswith("@"):
            name = ".".join([name, *rng.choices(MODIFIERS, k=rng.choice([0, 0, 1, 2, 3]))])
        value = rng.choice(self.values)
        if name == "v-for" and rng.random() < 0.7:
            value = rng.choice(["(b, a) in c", *(v for v in VALUES if " in " in v or " of " in v)])
        shape = rng.choices(['{}="{}"', "{}='{}'", "{} = {}", "{}"], [30, 2, 1, 4])[0]
        return rng.choice([" ", " ", "\n  "]) + shape.format(name, value)

    def element(self, depth):
        rng = self.rng
        tag = rng.choice(self.tags)
        attributes = [self.attribute() for _ in range(rng.choice([0, 0, 1, 1, 2, 3, 5]))]
        if tag in ("input", "select", "textarea") and rng.random() < 0.5:
            attributes += [' v-model="a.b"', rng.choice(["", ' :type="t"', ' type="checkbox"'])]
        start = f"<{tag}{''.join(attributes)}"
        if rng.random() < 0.15:
            return start + "/>"
        return f"{start}>{self.content(depth + 1)}" + (f"</{tag}>" if rng.random() < 0.93 else "")

    def content(self, depth):
        rng = self.rng
        count = rng.choice([0, 1, 1, 2, 3, 4]) if depth < 5 else 0
        return "".join(
            self.element(depth) if rng.random() < 0.6 else rng.choice(TEXTS) for _ in range(count)
        )
