"""What many matches say about their players."""
