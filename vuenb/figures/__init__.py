"""Figures of a parse, a pattern or a project, drawn with Graphviz."""
