"""The road from a Pipedrive token to a running installation: preview, setup, doctor and imports."""
