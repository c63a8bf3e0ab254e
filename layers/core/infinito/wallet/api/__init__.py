"""The routes under `/wallet/v1`."""
