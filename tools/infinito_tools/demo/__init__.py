"""The demo: a made-up base taken through some months in a sandbox."""
