"""The `infinito` command: one module per subcommand."""
