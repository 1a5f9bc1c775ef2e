"""Templates that are not plain HTML in a block: Pug, strings in scripts, and parts of pages."""
