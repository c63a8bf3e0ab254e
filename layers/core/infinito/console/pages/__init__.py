"""One module for each page of the console. Each has a `routes`."""
