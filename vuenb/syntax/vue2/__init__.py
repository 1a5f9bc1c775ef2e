"""Vue 2's compiler: its lexer, tree builder, optimizer and generator."""
