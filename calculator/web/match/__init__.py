"""The routes under `/m/KEY`: a match's page, its round form, its buttons and its sheet."""
