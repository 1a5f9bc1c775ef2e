"""Vue's template compiler: options, lexer, tree builder, optimizer and generator.

Plain typed Python with no I/O. mypyc compiles it, and it also runs as it is.
"""
