"""Reading a reply: who wrote it, what they want, and for when. Pure, for both channels and services.

The rules are in `reader`, which is slow to load, and which most invocations never need.
"""
