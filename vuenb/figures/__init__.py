"""Graphviz views of a parse."""
