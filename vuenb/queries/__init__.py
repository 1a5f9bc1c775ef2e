"""CSS selectors over the markup as it is written."""
