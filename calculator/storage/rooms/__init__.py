"""Rooms, in which people in different places play a match with cards that the server deals."""
