"""UTM tags on the links in messages."""

from urllib.parse import parse_qs, urlencode, urlsplit


def with_utm(url: str, *, source: str, medium: str, campaign: str, content: str | None = None) -> str:
    """Adds the tags that the URL lacks, and leaves the rest of it as it is."""
    parts = urlsplit(url)
    present = parse_qs(parts.query, keep_blank_values=True)
    tags = {"utm_source": source, "utm_medium": medium, "utm_campaign": campaign, "utm_content": content}
    added = urlencode({name: value for name, value in tags.items() if value and name not in present})
    return parts._replace(query="&".join(filter(None, (parts.query, added)))).geturl()
