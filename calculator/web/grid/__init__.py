"""The editable sheet: `/calculator`, and `/m/KEY/edit` for a stored match."""
