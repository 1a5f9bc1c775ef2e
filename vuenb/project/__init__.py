"""A checkout: its modules and aliases, and which file or package a tag means."""
