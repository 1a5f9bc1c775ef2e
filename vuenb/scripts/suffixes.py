"""The kinds of file that hold scripts."""

SCRIPT_SUFFIXES = (".js", ".ts", ".mjs", ".mts", ".cjs", ".cts", ".jsx", ".tsx")
DOCUMENT_SUFFIXES = (".md", ".mdx", ".html", ".astro")  # Their scripts stand among other text.
