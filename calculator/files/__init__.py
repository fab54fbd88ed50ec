"""Match files and spreadsheets, in and out."""
