"""From consumptions and expiries to a score, and from a score to a fact."""
