"""A folder for each area of the site. A view parses, makes one call, and renders."""
