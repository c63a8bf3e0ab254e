"""What a policy will ask of the senders, the content pool and the budgets, before it is adopted."""
