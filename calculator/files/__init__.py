"""Our own formats: the match file, the scorebook file, the result and the exports."""
