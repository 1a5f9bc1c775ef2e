"""Vue 3's compiler."""
