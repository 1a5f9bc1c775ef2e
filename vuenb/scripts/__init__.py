"""JavaScript and TypeScript files: what they import, export and register. None is run."""
