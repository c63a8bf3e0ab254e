"""Who may use the wallet: tenants and their keys."""
