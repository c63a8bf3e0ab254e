"""What comes back after a send: delivery events, and people asking us to stop."""
