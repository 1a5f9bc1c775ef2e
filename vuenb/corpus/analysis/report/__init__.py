"""The report on a corpus: its sections, charts and style."""
