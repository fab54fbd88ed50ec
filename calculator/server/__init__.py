"""Running the app: the socket, uvicorn, its threads and its streams."""
