"""The forecast with no server: a base and a policy that are read from files."""
