import random

import pytest

from vuenb.syntax.blocks import split_blocks
from vuenb.syntax.dialects import DIALECTS
from vuenb.syntax.limits import MAX_DEPTH, MAX_ELEMENTS
from vuenb.syntax.skimming import skip_content

OPENING = "<template>"
WELL_FORMED = [
    "",
    "<p>a < b &amp; é</p\n>",
    "<p><template v-for='x in xs'><b :[key].prop=\"x > 1\" @a>{{ x < 2 }}</b></template></p>",
    '<input value="</template>"><br/><my.tag />',
    "<!-- </template> --><!-->",
    "<svg><title>Logo</title></svg><textarea></textarea><textarea />",
    "<pre v-pre>\n{{ a }}</pre>",
]
DOUBTFUL = [
    "<div><template></div>",
    "<p></P>",
    "<br></br>",
    "{{ '</template>' }}",
    "{{ a",
    "<!-- a",
    "<!x>",
    "<![CDATA[</template>]]>",
    "<?x?>",
    "<_a>",
    "<a:b></a:b>",
    "<a b=c></a>",
    '<a b="c""></a>',
    '<a b = "c"></a>',
    "<a\xa0b></a>",
    "<a :[b></a>",
    "<a :[]></a>",
    "<a / ></a>",
    "<textarea><b></b></textarea>",
    "<title>{{</title>}}",
    "<STYLE><b></b></STYLE>",
    "<script>\x1c\x0fscript></script>",
]


def skipped(content):
    text = f"{OPENING}{content}</template>"
    return text[len(OPENING) : skip_content(text, text.encode("ascii", "replace"), len(OPENING))]


@pytest.mark.parametrize("content", WELL_FORMED)
def test_well_formed_content_is_skipped(content):
    assert skipped(content + " ") == content + " "


@pytest.mark.parametrize("content", DOUBTFUL)
def test_what_versions_may_read_differently_is_left_to_them(content):
    assert skipped(content) == ""


def test_what_may_be_past_a_limit_is_left_to_the_lexers():
    assert skipped("<b>" * MAX_DEPTH + "</b>" * MAX_DEPTH)
    assert skipped("<b>" * MAX_DEPTH + "<br>" + "</b>" * MAX_DEPTH) == ""
    assert skipped("<br>" * MAX_ELEMENTS) == ""


def blocks_of(text, dialect):
    return [
        (tag.name, tag.start, tag.content_start, tag.content_end, tag.end)
        for tag in split_blocks(text, dialect)
    ]


@pytest.mark.parametrize("version", DIALECTS)
def test_a_file_splits_as_if_its_template_were_lexed(version):
    """Only a file's first template is skimmed, so one in front has the lexer read this one."""
    chance, front = random.Random(1), "<template></template>"
    openings = [OPENING, OPENING, "<template v-pre>", '<template lang="pug">']
    for _ in range(500):
        content = "".join(chance.choices(WELL_FORMED * 8 + DOUBTFUL, k=4))
        cut = chance.randrange(len(content) + 1)
        content = content[:cut] + content[cut + chance.randrange(3) :]
        text = f"{chance.choice(openings)}{content}</template><script>']}}}}-->'</script>"
        lexed = blocks_of(front + text, DIALECTS[version])[1:]
        assert blocks_of(" " * len(front) + text, DIALECTS[version]) == lexed, text
