"""Who receives: leads, their communities and their rights over their data."""
