"""How results show themselves, as text and as cards in a notebook."""
