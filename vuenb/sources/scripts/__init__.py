"""What scripts import, export and register. They are parsed, and never run."""
