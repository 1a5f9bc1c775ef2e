"""Takes a JavaScript pattern apart, and follows a match through its pieces."""
