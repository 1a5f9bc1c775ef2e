"""Files: listing, reading and writing them, and the Vue version of a project."""
