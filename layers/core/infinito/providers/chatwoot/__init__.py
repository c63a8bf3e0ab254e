"""Chatwoot, through which WhatsApp messages are sent and replies arrive."""
