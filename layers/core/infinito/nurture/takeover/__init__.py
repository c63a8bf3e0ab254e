"""Taking in what an earlier system knew: who said stop, who had what and when, and its open activities.

Each request is small and safe to repeat, so the caller resumes an import by running it again.
"""
