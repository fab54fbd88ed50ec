"""The editable sheet at `/calculator`, on which a whole match is typed at once."""
