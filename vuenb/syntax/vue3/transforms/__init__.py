"""Vue 3's transforms, one to a file. `traversal.py` runs them in Vue's order."""
