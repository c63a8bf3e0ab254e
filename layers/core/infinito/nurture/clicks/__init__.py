"""Short signed links, and the redirect that serves them. Nothing here needs the database."""
