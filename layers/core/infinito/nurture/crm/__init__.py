"""Following Pipedrive, and writing to it."""
