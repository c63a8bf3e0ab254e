"""Connecting a deployed stack to Pipedrive, Chatwoot and a model."""
