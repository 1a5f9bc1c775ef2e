"""How a trace is packed, and the one reader of it."""
