"""Random JavaScript and TypeScript, as a template might hold it. Not all of it is valid."""

import random
import re

# A capital between angle quotes stands for one of that rule's forms.
GRAMMAR = {
    "N": "a¦b¦c¦d¦item¦$event¦Math¦undefined¦é¦async¦of¦get¦type¦as¦_x1",
    "L": r"""1¦1.5e-3¦0x1e¦.5¦1_0n¦'s'¦"a\"b"¦'😀'¦null¦true¦this¦`t`¦/[/]a\//g¦/=/""",
    "P": """‹N›¦‹N›¦‹N›¦‹L›¦(‹E›)¦(‹E›)¦‹P›.‹N›¦‹P›?.‹N›¦‹P›.class¦‹P›[‹E›]¦‹P›?.[‹E›]¦‹P›(‹E›)
        ¦‹P›?.(‹E›, ...‹E›)¦‹P›()¦‹P›!¦‹N›<‹T›>(‹E›)¦[‹E›, , ...‹E›]¦{‹O›}¦{‹O›, ‹O›,}
        ¦`a${‹E›}b${‹E›}`¦‹N›`${‹E›}`¦new ‹P›¦new ‹P›(‹E›)¦new ‹N›<‹T›>()¦function (‹A›) {‹B›}
        ¦async function* ‹N›(‹A›) {yield ‹E›; await ‹P›; ‹B›}¦function () {new.target; arguments[0]}
        ¦class ‹N› extends ‹P› {‹C› ‹C›}¦class<T> implements I {‹C›}¦import(‹E›)
        ¦‹P› /* c */¦(‹E› // c\n)¦(‹E›, ‹E›)¦(‹N›<‹T›>)""",
    "U": "‹P›¦‹P›¦‹P›¦!‹U›¦- ‹U›¦typeof ‹U›¦‹N›++¦--‹N›¦‹P›.a--¦<‹T›>‹U›¦‹U› ‹X› ‹U›¦‹U› ‹X› ‹U›",
    "X": "+¦-¦*¦/¦%¦<¦>¦<=¦>=¦===¦!=¦&&¦||¦|¦&¦^¦<<¦>>¦>>>¦in¦instanceof",
    "Y": "=¦=¦+=¦??=¦>>=¦>>>=¦**=¦/=¦||=",
    "E": """‹U›¦‹U›¦‹U›¦‹U›¦‹P› ?? ‹P›¦‹U› ? ‹E› : ‹E›¦‹N› ‹Y› ‹E›¦‹P›.a ‹Y› ‹E›¦‹N› => ‹E›
        ¦(‹A›) => ‹E›¦(‹A›) => {‹B›}¦async (‹A›) => await ‹U›¦async ‹N› => ‹E›¦(‹A›): ‹T› => ‹E›
        ¦<T extends ‹T›,>(‹A›) => ‹E›¦‹U› as ‹T›¦‹U› satisfies ‹T›¦‹P› as const¦‹W› = ‹E›""",
    "O": """‹N›¦‹N›: ‹E›¦'k': ‹E›¦if: ‹E›¦[‹E›]: ‹E›¦...‹E›¦‹N›(‹A›) {‹B›}¦get ‹N›() {‹B›}
        ¦async *[‹N›](‹A›) {‹B›}¦1: ‹E›""",
    "C": """‹N› = ‹E›;¦static ‹N›(‹A›) {‹B›}¦#p = ‹E›; m() {this.#p; #p in ‹N›}¦[‹E›] = ‹E›;
        ¦private readonly ‹N›?: ‹T›;¦static {‹B›}¦get ‹N›(): ‹T› {‹B›}""",
    "D": """‹N›¦‹N›¦‹N›¦{‹N›}¦{‹N› = ‹E›, k: ‹D›}¦{[‹N›]: ‹D› = ‹E›, ...‹N›}¦[‹D›, , ‹D› = ‹E›]
        ¦[...‹D›]""",
    "A": "¦‹D›¦‹D›¦‹D›, ‹D›¦‹D› = ‹E›¦‹D›: ‹T›¦‹N›?: ‹T›, ‹D›: ‹T› = ‹E›¦‹D›, ...‹N›: ‹T›",
    "W": "[‹V›, ‹V› = ‹E›]¦[...‹V›]¦{‹N›, k: ‹V›}¦{‹N› = ‹E›, ...‹N›}",
    "V": "‹N›¦‹N›¦‹N›.‹N›¦‹W›",
    "T": """A¦any¦string¦A.B¦A<‹T›>¦A<‹T›, ‹T›>¦‹T›[]¦‹T› | ‹T›¦‹T› & A¦(‹T›)¦{a: ‹T›}¦[‹T›, b]¦'s'
        ¦-1¦null¦void¦typeof a.b¦keyof ‹T›¦A['k']¦(a: ‹T›) => ‹T›¦new () => A¦import('m').A
        ¦(A extends B ? ‹T› : ‹T›)¦`a${A}`¦readonly A[]""",
    "K": "var¦let¦const",
    "S": """‹E›;¦‹E›;¦‹E›\n¦‹K› ‹D› = ‹E›;¦‹K› ‹N›: ‹T› = ‹E›, ‹D› = ‹E›;¦{‹B›}¦if (‹E›) ‹S›
        ¦if (‹E›) ‹S› else ‹S›¦for (‹K› ‹D› of ‹P›) ‹S›¦for (‹V› in ‹P›) ‹S›¦for (;;) ‹S›
        ¦for (‹K› ‹N› = 0; ‹E›; ‹E›) ‹S›¦while (‹E›) ‹S›¦do ‹S› while (‹E›);¦return ‹E›;¦throw ‹E›;
        ¦switch (‹E›) {case ‹P›: ‹B› break; default: ‹B›}¦try {‹B›} catch (‹D›) {‹B›}
        ¦try {‹B›} catch {‹B›} finally {‹B›}¦l: for (;;) {‹S› continue l}¦function ‹N›(‹A›) {‹B›}
        ¦class ‹N› {‹C›}¦type Q = ‹T›;¦interface Q extends A {a: ‹T›}¦enum Q {a = b}¦;""",
    "B": "¦‹S›¦‹S› ‹S›¦‹S› ‹S› ‹S›",
}
FORMS = {rule: re.sub(r"\n +¦", "¦", forms).split("¦") for rule, forms in GRAMMAR.items()}
START = {"expression": "‹E›", "statements": "‹S› ‹S›", "parameters": "‹A›"}


def expand(text, rng, depth):
    def one(match):
        forms = FORMS[match[1]]
        if depth <= 0:
            forms = forms if match[1] in "NLXYK" else forms[:1]  # Each rule's simplest is first.
        return expand(rng.choice(forms), rng, depth - 1)

    return re.sub("‹(.)›", one, text)


def random_code(seed):
    """The code, and how it is to be read."""
    rng = random.Random(seed)
    goal = rng.choice(["expression", "expression", "expression", "statements", "parameters"])
    return expand(START[goal], rng, rng.randint(2, 6)), goal
