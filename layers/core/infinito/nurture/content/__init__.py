"""The content pool: keeping it, importing into it, following feeds, and summarising articles."""
