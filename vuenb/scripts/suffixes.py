"""The kinds of file that hold scripts."""

SCRIPT_SUFFIXES = (".js", ".ts", ".mjs", ".mts", ".cjs", ".cts", ".jsx", ".tsx")
# Their scripts stand among other text, or are in a language that is not parsed.
DOCUMENT_SUFFIXES = (
    *(".md", ".mdx", ".html", ".htm", ".astro", ".svelte", ".coffee", ".es6"),
    *(".php", ".erb", ".twig", ".ejs", ".hbs", ".njk", ".cshtml"),
)
