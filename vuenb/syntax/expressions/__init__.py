"""One pass over the JavaScript or TypeScript in a template. Start at `analysis.py`."""
