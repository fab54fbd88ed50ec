"""Everything under `/m/KEY`: the match page, its forms, its repairs and its sheet."""
