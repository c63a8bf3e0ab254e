"""Business rules as pure functions: the time and the policy come in as arguments."""
