"""The pages that import matches from a file, and the routes that export them."""
