"""The wallet's SQL. Locks are taken in one order: address, tenant, content, leads by id, send, sender."""
