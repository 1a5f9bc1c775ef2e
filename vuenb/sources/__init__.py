"""Where templates come from: `.vue` files, pages, and the Vue version of a project."""
