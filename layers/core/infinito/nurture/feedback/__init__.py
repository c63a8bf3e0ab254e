"""What providers and leads tell us after a send."""
