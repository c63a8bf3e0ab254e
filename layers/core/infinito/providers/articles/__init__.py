"""Articles and feeds on the public web. Import the module that you need: the parsers are slow to load."""
