"""Many files at once: scanning, storing and asking questions."""
