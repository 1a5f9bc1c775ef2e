"""Generated code as people read it: cut into tokens, and laid out."""
