"""Reading what n8n kept, and handing it to the operator API."""
