"""The SQL of nurture, one module per subject."""
