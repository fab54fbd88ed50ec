"""The printed score sheet: its HTML, its chart, its fonts, and the PDF."""
