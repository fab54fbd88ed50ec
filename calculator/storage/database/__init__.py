"""The database itself: its connections, its schema, its upgrades, and doing a request once."""
