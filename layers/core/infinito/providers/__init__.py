"""Clients of outside services: protocol only, no business rules."""
