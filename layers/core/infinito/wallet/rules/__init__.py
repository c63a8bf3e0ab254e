"""The decisions of the wallet, as pure functions."""
