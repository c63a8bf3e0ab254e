"""The real handlers on a local Postgres, with stand-ins for every outside service."""
