"""Finds the templates in a text: a component's block, Pug, a script's strings, a page's parts."""
