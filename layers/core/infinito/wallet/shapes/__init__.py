"""What callers send and receive. The OpenAPI file is made from these."""
