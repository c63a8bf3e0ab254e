import re


def article_of(sandbox, message):
    """Where a message's short link leads."""
    return sandbox.request("GET", re.search(r"/c/\S+", message.text)[0]).headers["location"]
