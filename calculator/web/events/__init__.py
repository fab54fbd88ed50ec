"""The pages and routes of events: evenings, tournaments and leagues."""
