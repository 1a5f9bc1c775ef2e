"""Vue's `parse`: from the lexer's tokens to the tree."""
