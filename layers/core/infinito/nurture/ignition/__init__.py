"""Enrolling the people of a filter, or the whole base."""
