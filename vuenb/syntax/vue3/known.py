"""Vue 3's lists of globals and attributes. Its lists of tags are in `syntax/tags.py`."""

from typing import Final


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


# What an expression may use without Vue looking for it on the component.
ALLOWED_GLOBALS: Final = _names("""
    Array BigInt Boolean console Date decodeURI decodeURIComponent encodeURI encodeURIComponent
    Error Infinity Intl isFinite isNaN JSON Map Math NaN Number Object parseFloat parseInt RegExp
    Set String Symbol undefined
""")

BOOLEAN_ATTRIBUTES: Final = _names("""
    allowfullscreen async autofocus autoplay checked controls default defer disabled
    disablepictureinpicture disableremoteplayback formnovalidate inert ismap itemscope loop multiple
    muted nomodule novalidate open playsinline readonly required reversed scoped seamless selected
""")

# A static tree becomes one string only if its attributes are these, `data-*` or `aria-*`.
HTML_ATTRIBUTES: Final = _names("""
    accept accept-charset accesskey action align allow alt async autocapitalize autocomplete
    autofocus autoplay background bgcolor border buffered capture challenge charset checked cite
    class code codebase color cols colspan content contenteditable contextmenu controls coords
    crossorigin csp data datetime decoding default defer dir dirname disabled download draggable
    dropzone enctype enterkeyhint for form formaction formenctype formmethod formnovalidate
    formtarget headers height hidden high href hreflang http-equiv icon id importance inert
    integrity ismap itemprop keytype kind label lang language list loading loop low manifest max
    maxlength media min minlength multiple muted name novalidate open optimum pattern ping
    placeholder poster preload radiogroup readonly referrerpolicy rel required reversed rows rowspan
    sandbox scope scoped selected shape size sizes slot span spellcheck src srcdoc srclang srcset
    start step style summary tabindex target title translate type usemap value width wrap
""")

SVG_ATTRIBUTES: Final = _names("""
    accent-height accumulate additive alignment-baseline alphabetic amplitude arabic-form ascent
    attributeName attributeType azimuth baseFrequency baseline-shift baseProfile bbox begin bias by
    calcMode cap-height class clip clip-path clip-rule clipPathUnits color color-interpolation
    color-interpolation-filters color-profile color-rendering contentScriptType contentStyleType
    crossorigin cursor cx cy d decelerate descent diffuseConstant direction display divisor
    dominant-baseline dur dx dy edgeMode elevation enable-background end exponent fill fill-opacity
    fill-rule filter filterRes filterUnits flood-color flood-opacity font-family font-size
    font-size-adjust font-stretch font-style font-variant font-weight format fr from fx fy g1 g2
    glyph-name glyph-orientation-horizontal glyph-orientation-vertical glyphRef gradientTransform
    gradientUnits hanging height horiz-adv-x horiz-origin-x href hreflang id ideographic
    image-rendering in in2 intercept k k1 k2 k3 k4 kernelMatrix kernelUnitLength kerning keyPoints
    keySplines keyTimes lang lengthAdjust letter-spacing lighting-color limitingConeAngle local
    marker-end marker-mid marker-start markerHeight markerUnits markerWidth mask maskContentUnits
    maskUnits mathematical max media method min mode name numOctaves offset opacity operator order
    orient orientation origin overflow overline-position overline-thickness paint-order panose-1
    path pathLength patternContentUnits patternTransform patternUnits ping pointer-events points
    pointsAtX pointsAtY pointsAtZ preserveAlpha preserveAspectRatio primitiveUnits r radius
    referrerPolicy refX refY rel rendering-intent repeatCount repeatDur requiredExtensions
    requiredFeatures restart result rotate rx ry scale seed shape-rendering slope spacing
    specularConstant specularExponent speed spreadMethod startOffset stdDeviation stemh stemv
    stitchTiles stop-color stop-opacity strikethrough-position strikethrough-thickness string stroke
    stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin stroke-miterlimit
    stroke-opacity stroke-width style surfaceScale systemLanguage tabindex tableValues target
    targetX targetY text-anchor text-decoration text-rendering textLength to transform
    transform-origin type u1 u2 underline-position underline-thickness unicode unicode-bidi
    unicode-range units-per-em v-alphabetic v-hanging v-ideographic v-mathematical values
    vector-effect version vert-adv-y vert-origin-x vert-origin-y viewBox viewTarget visibility width
    widths word-spacing writing-mode x x-height x1 x2 xChannelSelector xlink:actuate xlink:arcrole
    xlink:href xlink:role xlink:show xlink:title xlink:type xml:base xml:lang xml:space xmlns
    xmlns:xlink y y1 y2 yChannelSelector z zoomAndPan
""")

MATH_ATTRIBUTES: Final = _names("""
    accent accentunder actiontype align alignmentscope altimg altimg-height altimg-valign
    altimg-width alttext bevelled close columnlines columnsalign columnspan denomalign depth dir
    display displaystyle encoding equalcolumns equalrows fence fontstyle fontweight form frame
    framespacing groupalign height href id indentalign indentalignfirst indentalignlast indentshift
    indentshiftfirst indentshiftlast indextype justify largeop largetop lquote lspace mathbackground
    mathcolor mathsize mathvariant maxsize minlabelspacing mode other overflow position rowalign
    rowlines rowspan rquote rspace scriptlevel scriptminsize scriptsizemultiplier selection
    separator separators shift side src stackalign stretchy subscriptshift superscriptshift
    symmetric voffset width widths xlink:href xlink:show xlink:type xmlns
""")
