"""How results show themselves: reprs, and the stepping player."""
