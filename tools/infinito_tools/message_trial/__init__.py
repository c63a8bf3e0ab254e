"""Writing a fixed set of messages for made-up leads, to compare writers."""
