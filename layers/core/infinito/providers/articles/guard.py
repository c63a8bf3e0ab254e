"""Which addresses count as public. Anything else may be our own network, or the cloud's metadata service."""

from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

_GLOBAL_UNICAST = IPv6Network("2000::/3")  # leaves out the forms that wrap an IPv4 address, such as NAT64
_LOCAL_ZONES = (".localhost", ".local", ".internal", ".home.arpa")


def is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv6Address) and (address not in _GLOBAL_UNICAST or address.sixtofour):
        return False
    return address.is_global and not address.is_multicast


def is_plainly_private(host: str) -> bool:
    """Tell without DNS whether a host is private. One that passes is still judged once resolved."""
    try:
        return not is_public(ip_address(host))
    except ValueError:
        return f".{host.lower().rstrip('.')}".endswith(_LOCAL_ZONES)
