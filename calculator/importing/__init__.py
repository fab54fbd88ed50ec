"""Reading the file that a user brings, whoever wrote it. No other layer is built on this one."""
