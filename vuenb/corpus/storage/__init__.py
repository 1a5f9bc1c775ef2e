"""A corpus on disk: its layout, and how it is saved and loaded."""
