"""Running the app: the socket, waitress and its threads."""
