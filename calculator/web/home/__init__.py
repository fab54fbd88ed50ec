"""The home page, starting a match, and the pages that belong to no match."""
