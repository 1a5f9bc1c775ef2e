"""Vue's `parseHTML`, and the record of its steps."""
