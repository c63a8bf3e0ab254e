"""What comes back after a send: the providers' news, and people asking us to stop."""
