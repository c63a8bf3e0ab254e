"""Replies: receiving them, acting on them, and telling the people who must know."""
