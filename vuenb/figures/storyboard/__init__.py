"""The frames of a parse: one layout, and a figure for each moment in it."""
