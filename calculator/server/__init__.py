"""Running the app: the socket, uvicorn, its threads, and its streams of news for phones."""
