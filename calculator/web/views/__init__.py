"""A blueprint for each area. A view parses, makes one call, and renders."""
