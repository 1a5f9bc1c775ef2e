"""The sentences for the steps of Vue 3's tokenizer.

`{char}` is the character that led to a state, and `{text}` is what a callback got.
"""

from functools import cached_property

from vuenb.results.reprs.excerpts import excerpt
from vuenb.syntax.messages import message
from vuenb.syntax.nodes import Leaf
from vuenb.syntax.options import has_tag
from vuenb.syntax.trace.tokenizer_steps import TokenizerSteps
from vuenb.syntax.tree import Tree
from vuenb.wording import counted

STATES = {
    "Text": "The markup ends at {char}, so the tokenizer goes back to reading text.",
    "InterpolationOpen": "{char} may open an interpolation, if the rest of the delimiter follows.",
    "Interpolation": "The delimiter is whole. Up to the closing one all is code, even a <.",
    "InterpolationClose": "{char} may close it, if the rest of the delimiter follows.",
    "BeforeTagName": "A < may open markup. The next character will say which kind.",
    "InTagName": "{char} is a letter, so this is a start tag, and its name begins.",
    "InSelfClosingTag": "A / in a tag makes it self-closing, if a > comes next.",
    "BeforeClosingTagName": "A / after the < makes this an end tag.",
    "InClosingTagName": "{char} is a letter, so the end tag's name begins.",
    "AfterClosingTagName": "The name ends at {char}. Anything before the > is skipped.",
    "BeforeAttrName": "The value is done, so the tokenizer looks for another attribute or a >.",
    "InAttrName": "{char} starts no directive, so this is a plain attribute's name.",
    "InDirName": "The name starts with v-, so this is a directive.",
    "InDirArg": "{char} is a directive's shorthand, so its argument comes next.",
    "InDirDynamicArg": "A [ opens a dynamic argument, in which a dot is no modifier.",
    "InDirModifier": "A dot starts a modifier.",
    "AfterAttrName": "The name ends at {char}. An = may still follow, even after spaces.",
    "BeforeAttrValue": "An = says that a value comes next.",
    "InAttrValueDq": "A double quote opens the value, which runs to the next one.",
    "InAttrValueSq": "A single quote opens the value, which runs to the next one.",
    "InAttrValueNq": "{char} is no quote, so the value runs only to a space or a >.",
    "BeforeDeclaration": "<! may open a comment, a CDATA section or a doctype.",
    "InDeclaration": "With {char}, this is no comment or CDATA, so all up to the > is skipped.",
    "InProcessingInstruction": "<? opens an XML instruction, which runs to the next >.",
    "BeforeComment": "<!- needs one more dash to be a comment.",
    "CDATASequence": "<![ may open a CDATA section.",
    "InSpecialComment": "{char} cannot start a tag's name, so all up to the > counts as a comment.",
    "InCommentLike": "<!-- is whole, so all up to the next --> is a comment.",
    "BeforeSpecialS": "A name with an s may be script or style, which hold no tags.",
    "BeforeSpecialT": "A name with a t may be title or textarea, which hold no tags.",
    "SpecialStartSequence": "With {char} it still may be, so the rest of that name is compared.",
    "InRCDATA": "This element holds no tags, so all up to its own end tag is text.",
    "InEntity": "An & may start a character reference.",
    "InSFCRootTagName": "{char} starts the name of one of the file's blocks.",
}

_NAME_IS_DONE = "The tag's name ends at {char}, so the tokenizer looks for attributes."
_ORDINARY_TAG = "With {char} it is neither, so this is an ordinary tag's name."
_NO_INTERPOLATION = "{char} does not finish the delimiter, so it was only text."
_BACK_IN_VALUE = "The tokenizer goes back to the value that the & was in."
_BACK_IN_TEXT = "The tokenizer goes back to the text that the & was in."

# Where it matters which state came before.
TRANSITIONS = {
    ("BeforeTagName", "Text"): "{char} starts no tag, so the < was only text.",
    ("InterpolationOpen", "Text"): _NO_INTERPOLATION,
    ("InterpolationOpen", "InRCDATA"): _NO_INTERPOLATION,
    ("InterpolationClose", "Text"): "The interpolation is whole, so text goes on.",
    ("InterpolationClose", "InRCDATA"): (
        "The interpolation is whole, so the element's text goes on."
    ),
    ("InterpolationClose", "Interpolation"): (
        "{char} does not finish the delimiter, so the code goes on."
    ),
    ("BeforeAttrName", "BeforeTagName"): (
        "The start tag has no >, but an end tag follows, and ends it."
    ),
    ("BeforeSpecialS", "InTagName"): _ORDINARY_TAG,
    ("BeforeSpecialT", "InTagName"): _ORDINARY_TAG,
    ("SpecialStartSequence", "InTagName"): (
        "The comparison ends at {char}, and the name is read on."
    ),
    ("InTagName", "BeforeAttrName"): _NAME_IS_DONE,
    ("InSFCRootTagName", "BeforeAttrName"): _NAME_IS_DONE,
    ("AfterAttrName", "BeforeAttrName"): "{char} is no =, so the attribute has no value.",
    ("InSelfClosingTag", "BeforeAttrName"): "{char} is no >, so the slash counts for nothing.",
    ("InDirName", "InDirArg"): "A colon ends the directive's name, and its argument comes next.",
    ("InDirDynamicArg", "InDirArg"): "A ] closes the dynamic argument.",
    ("CDATASequence", "InCommentLike"): "<![CDATA[ is whole, so the section runs to the next ]]>.",
    ("InRCDATA", "AfterClosingTagName"): "This is the element's own end tag, so its text is over.",
    ("InEntity", "Text"): _BACK_IN_TEXT,
    ("InEntity", "InRCDATA"): _BACK_IN_TEXT,
    ("InEntity", "InAttrValueDq"): _BACK_IN_VALUE,
    ("InEntity", "InAttrValueSq"): _BACK_IN_VALUE,
    ("InEntity", "InAttrValueNq"): _BACK_IN_VALUE,
}

CALLBACKS = {
    "ontext": "The parser gets the text {text}, {fate}.",
    "ontextentity": "The parser gets what {text} stands for, and joins it to the text.",
    "oninterpolation": "The parser gets {text}, and makes an interpolation node of its code.",
    "onopentagname": "The parser gets the name {text}, and starts an element.",
    "onopentagend": "The start tag is whole, and {tag} {opening}.",
    "onselfclosingtag": "{tag} closes itself, so it joins the tree but not the stack.",
    "onclosetag": "The parser gets the name {text}, and closes {tag}{inner}.",
    "ignored end tag": "The parser gets the name {text}, but {unmatched}.",
    "onattribname": "The parser gets the name {text}, and starts a plain attribute.",
    "ondirname": "The parser gets {text}, and starts {directive}.",
    "ondirarg": "The parser gets {argument}.",
    "ondirmodifier": "The parser gets the modifier {text}.",
    "onattribnameend": "The name is whole, so the parser checks that the tag has no other like it.",
    "onattribdata": "The parser gets {value}.",
    "onattribentity": "The parser gets what {text} stands for, and joins it to the value.",
    "onattribend": "The attribute is whole, and joins the element's props.",
    "oncomment": "The parser gets the comment, and {comment}.",
    "oncdata": "The parser gets a CDATA section, which is text only inside SVG or MathML.",
    "onprocessinginstruction": "The parser gets the instruction, and makes no node of it.",
}

_CHARACTERS = {
    "": "the end of the template",
    " ": "a space",
    "\t": "a tab",
    "\n": "a line break",
    "\r": "a line break",
}
_SHORTHANDS = {":": "a v-bind", ".": "a v-bind with .prop", "@": "a v-on", "#": "a v-slot"}


class TokenizerNarrator:
    def __init__(self, tree: Tree, steps: TokenizerSteps) -> None:
        self._tree = tree
        self._steps = steps

    def sentence(self, step: int) -> str:
        steps, situation = self._steps, self._steps.situation(step)
        if problem := steps.problem(step):
            return message(problem).partition(". ")[0].removesuffix(".") + "."
        if steps.site(step).kind == "callback":
            words = CALLBACKS[situation]
            return words.format_map(_Facts(self, step)) if "{" in words else words
        words = TRANSITIONS.get((steps.state_before(step), situation)) or STATES[situation]
        at = steps.start(step)
        char = steps.source[at : min(at + 1, self._tree.stop)]
        told = words.replace("{char}", _CHARACTERS.get(char) or f"“{excerpt(char)}”")
        return told[0].upper() + told[1:]

    # What a callback's sentence can ask for, by the name in its braces

    def text(self, step: int) -> str:
        return f"“{excerpt(self._given(step))}”"

    def tag(self, step: int) -> str:
        tag = self._steps.tag(step)
        return f"<{excerpt(tag.name)}>" if tag else ""

    def fate(self, step: int) -> str:
        leaf = self._leaves.get(step)
        if not self._given(step).isspace():
            return "which becomes a text node" if leaf else "and joins it to the text before it"
        if leaf is None:
            return "whitespace that makes no node of its own in the end"
        return "which stays as one space" if leaf.text == " " else "which is kept"

    def opening(self, step: int) -> str:
        tag = self._steps.tag(step)
        if tag and tag.unary:
            return "is void, so it joins the tree but not the stack"
        return "joins the tree and goes on the stack"

    def inner(self, step: int) -> str:
        count = self._steps.closed_by(step) - 1
        return f", with {counted(count, 'element')} still open inside it" if count else ""

    def unmatched(self, step: int) -> str:
        if has_tag(self._tree.options.is_unary_tag, self._given(step)):
            return "that element is void, so its end tag is ignored"
        return "no such element is open"

    def directive(self, step: int) -> str:
        top = self._steps.top(step)
        if top and top.in_v_pre:
            return "a plain attribute, since this is under v-pre"
        return _SHORTHANDS.get(self._given(step), "a directive")

    def argument(self, step: int) -> str:
        return f"the argument {self.text(step)}" if self._given(step) else "no argument"

    def value(self, step: int) -> str:
        return f"{self.text(step)} for the value" if self._given(step) else "no text for the value"

    def comment(self, step: int) -> str:
        return "makes a node of it" if step in self._leaves else "drops it, since comments is off"

    def _given(self, step: int) -> str:
        return self._steps.text(step) or ""

    @cached_property
    def _leaves(self) -> dict[int, Leaf]:
        return self._tree.leaves_by_step()


class _Facts(dict[str, str]):
    """Works out only the facts that a sentence names."""

    def __init__(self, narrator: TokenizerNarrator, step: int) -> None:
        self._narrator = narrator
        self._step = step

    def __missing__(self, name: str) -> str:
        fact: str = getattr(self._narrator, name)(self._step)
        return fact
