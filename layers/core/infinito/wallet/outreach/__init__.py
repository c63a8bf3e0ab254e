"""Reaching leads: from a request to send to the provider's answer."""
