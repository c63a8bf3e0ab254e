"""Keeps a Pipedrive base warm with short, personal messages."""
