"""What both services need to reach a person: addresses, signed links, layout and outcomes."""
