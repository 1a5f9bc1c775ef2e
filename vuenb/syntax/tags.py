"""Vue's lists of tag names."""

from typing import Final


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


VOID: Final = _names("area base br col embed hr img input link meta param source track wbr")
UNARY: Final = VOID | _names("frame isindex keygen")
LEFT_OPEN: Final = _names("colgroup dd dt li options p source td tfoot th thead tr")
NON_PHRASING: Final = _names("""
    address article aside base blockquote body caption col colgroup dd details dialog div dl dt
    fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html legend li
    menuitem meta optgroup option param rp rt source style summary tbody td tfoot th thead title tr
    track
""")

HTML_3: Final = _names("""
    a abbr address area article aside audio b base bdi bdo blockquote body br button canvas caption
    cite code col colgroup data datalist dd del details dfn dialog div dl dt em embed fieldset
    figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html i iframe img input
    ins kbd label legend li link main map mark menu meta meter nav noscript object ol optgroup
    option output p param picture pre progress q rp rt ruby s samp script section select small
    source span strong style sub summary sup table tbody td template textarea tfoot th thead time
    title tr track u ul var video wbr
""")
HTML_2: Final = HTML_3 | _names("content element menuitem rtc shadow")

_SVG_SHARED: Final = _names("""
    animate circle defs desc ellipse filter g image line marker mask path pattern polygon polyline
    rect svg switch symbol text tspan use view
""")
# Vue 2 lowers a name before it looks here, so 2.5's "foreignObject" could never be found.
SVG_2_5: Final = _SVG_SHARED | _names("clippath cursor font-face glyph missing-glyph textpath")
SVG_2_6: Final = SVG_2_5 | _names("foreignobject")
SVG_3: Final = _SVG_SHARED | _names("""
    animateMotion animateTransform clipPath color-profile discard feBlend feColorMatrix
    feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting feDisplacementMap
    feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feImage
    feMerge feMergeNode feMorphology feOffset fePointLight feSpecularLighting feSpotLight feTile
    feTurbulence foreignObject hatch hatchpath linearGradient mesh meshgradient meshpatch meshrow
    metadata mpath radialGradient set solidcolor stop textPath title unknown
""")
MATH_3: Final = _names("""
    annotation annotation-xml maction maligngroup malignmark math menclose merror mfenced mfrac
    mfraction mglyph mi mlabeledtr mlongdiv mmultiscripts mn mo mover mpadded mphantom mprescripts
    mroot mrow ms mscarries mscarry msgroup msline mspace msqrt msrow mstack mstyle msub msubsup
    msup mtable mtd mtext mtr munder munderover none semantics
""")
