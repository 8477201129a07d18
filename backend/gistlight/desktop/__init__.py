"""What lets a browser start the backend: registration, the native host, and their checks."""
