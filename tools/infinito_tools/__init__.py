"""The command line, the sandbox, the demo and onboarding. Never deployed."""
