"""What the engine would make of a real base, with no server and no write."""
