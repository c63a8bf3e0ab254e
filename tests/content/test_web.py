"""Names are resolved and sockets opened by the blog stand-in, so no address here is ever contacted."""

import gzip
import socket
import ssl
import threading
from contextlib import contextmanager, suppress
from dataclasses import replace
from ipaddress import ip_address

import pytest

from infinito.providers.articles import web
from infinito.providers.articles.guard import is_plainly_private, is_public
from infinito.providers.errors import NotNow, Refused
from infinito_tools.sandbox.loopback import Response, text_response
from infinito_tools.sandbox.stand_ins.blog import NAME, PUBLIC_ADDRESS, URL, Blog

NOT_PUBLIC = """
    127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.0.1 169.254.1.1 100.64.0.1 192.0.2.1
    224.0.0.1 255.255.255.255
    ::1 :: fe80::1 fd00::1 ff02::1 ::ffff:10.0.0.1 64:ff9b::a00:1 2002:a00:1::1 2001::1 2001:db8::1
"""


@pytest.fixture
def blog():
    blog = Blog()
    yield blog
    blog.stop()


def redirect(to):
    return Response(302, headers={"location": to})


@contextmanager
def one_connection(blog, serve):
    """A `Web` whose one connection is a socket pair, with `serve` at the other end."""
    ours, theirs = socket.socketpair()

    def run():
        with theirs, suppress(OSError):
            serve(theirs)

    thread = threading.Thread(target=run)
    thread.start()
    with ours:
        yield replace(blog.web, connect=lambda address, seconds: ours)
    thread.join()


@pytest.mark.parametrize("address", NOT_PUBLIC.split())
def test_private_and_special_addresses_are_not_public(address):
    assert not is_public(ip_address(address))


def test_ordinary_addresses_and_names_pass():
    assert is_public(ip_address(PUBLIC_ADDRESS)) and is_public(ip_address("2804:10::1"))
    assert not is_plainly_private("local.example.com")


def test_it_connects_to_the_address_that_it_checked(blog):
    blog.pages["/a%C3%A7o"] = text_response("olá", media_type="text/html; charset=UTF-8")
    page = blog.web.get(f"{URL}/aço?x=1#topo")
    assert (page.media_type, page.charset, page.body.decode()) == ("text/html", "utf-8", "olá")
    assert blog.connections == [(PUBLIC_ADDRESS, 80)]
    assert (blog.requests[0].target, blog.requests[0].headers["host"]) == ("/a%C3%A7o?x=1", NAME)


@pytest.mark.parametrize(
    "host", ["10.0.0.7", "[::1]", "localhost", "LOCALHOST.", "db.internal", "inside.test", "mixed.test"]
)
def test_a_private_host_is_refused_directly_and_after_a_redirect(blog, host):
    blog.dns |= {"inside.test": ["192.168.0.9"], "mixed.test": [PUBLIC_ADDRESS, "10.0.0.7"]}
    blog.pages["/moved"] = redirect(f"http://{host}/")
    for url in (f"http://{host}/", f"{URL}/moved"):
        with pytest.raises(Refused, match="not public"):
            blog.web.get(url)
    assert blog.connections == [(PUBLIC_ADDRESS, 80)]


def test_a_name_that_turns_private_between_hops_is_refused(blog):
    answers = iter([[PUBLIC_ADDRESS], ["10.0.0.7"]])
    blog.pages["/moved"] = redirect("/again")
    with pytest.raises(Refused, match="not public"):
        replace(blog.web, resolve=lambda host: next(answers)).get(f"{URL}/moved")
    assert len(blog.connections) == 1


@pytest.mark.parametrize("target", ["file:///artigo.html", "ftp://blog.example.com/a", "http://[broken"])
def test_a_redirect_off_the_web_is_refused(blog, target):
    blog.pages["/moved"] = redirect(target)
    with pytest.raises(Refused, match="not a web address"):
        blog.web.get(f"{URL}/moved")


def test_five_redirects_are_followed_and_six_are_not(blog):
    blog.pages |= {f"/{n}": redirect(f"/{n - 1}") for n in range(1, 7)} | {"/0": text_response("fim")}
    assert blog.web.get(f"{URL}/5").url == f"{URL}/0"
    with pytest.raises(Refused, match="more than 5 times"):
        blog.web.get(f"{URL}/6")


@pytest.mark.parametrize("packed", [False, True])
def test_the_size_limit_is_on_the_unpacked_page(blog, packed):
    for path, size in (("/fits", web.MAX_BYTES), ("/large", web.MAX_BYTES + 1)):
        body = b"a" * size
        blog.pages[path] = (
            Response(200, gzip.compress(body), {"content-encoding": "gzip"})
            if packed
            else Response(200, body)
        )
    assert len(blog.web.get(f"{URL}/fits").body) == web.MAX_BYTES
    with pytest.raises(Refused, match="limit of 5 MB"):
        blog.web.get(f"{URL}/large")


@pytest.mark.parametrize(("status", "error"), [(404, Refused), (403, Refused), (429, NotNow), (503, NotNow)])
def test_a_status_says_whether_to_try_again(blog, status, error):
    blog.pages["/"] = Response(status)
    with pytest.raises(error, match=f"answered {status}"):
        blog.web.get(URL)


@pytest.mark.parametrize("start", [b"HTTP/1.1 200 OK\r\nx-slow: ", b"HTTP/1.1 200 OK\r\n\r\n"])
def test_an_answer_that_trickles_in_is_cut_off(blog, start):
    def trickle(connection):
        connection.sendall(start)
        while not threading.Event().wait(0.01):
            connection.sendall(b"a")

    with one_connection(blog, trickle) as slow, pytest.raises(NotNow, match=r"more than 0\.1 seconds"):
        replace(slow, seconds=0.1).get(URL)


def test_https_checks_the_certificate_against_the_name(blog, self_signed, monkeypatch):
    server, file = self_signed(NAME)
    blog.dns["other.test"] = [PUBLIC_ADDRESS]

    def serve(connection):
        with server.wrap_socket(connection, server_side=True) as secure:
            secure.recv(4096)
            secure.sendall(b"HTTP/1.1 200 OK\r\ncontent-length: 2\r\n\r\nok")

    def get(host):
        with one_connection(blog, serve) as secure:
            return secure.get(f"https://{host}/")

    with pytest.raises(Refused, match="certificate"):
        get(NAME)
    monkeypatch.setattr(web, "_tls", lambda: ssl.create_default_context(cafile=file))
    assert get(NAME).body == b"ok"
    with pytest.raises(Refused, match="certificate"):
        get("other.test")
