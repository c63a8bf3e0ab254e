"""Reaching leads: from a request to send, through the provider, to what comes back."""
