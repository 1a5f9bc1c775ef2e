"""Vue's `optimize` and `generate`: from the tree to render functions."""
