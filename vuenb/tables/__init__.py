"""pandas views of a parse."""
