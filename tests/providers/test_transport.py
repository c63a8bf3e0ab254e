import traceback
from datetime import timedelta

import certifi
import pytest

from infinito.providers.errors import AccountFault, NoAnswer, NotNow, Refused
from infinito.providers.transport import Answer, request
from infinito.runtime.clock import SystemClock


def post(url, seconds=5, headers=None):
    return request("Acme", "POST", url, headers=headers or {}, body={}, seconds=seconds)


def answer_and_stay(connection, stopping):
    connection.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\n{}")
    return True


def test_a_request_that_never_connected_can_be_tried_later(closed_url):
    with pytest.raises(NotNow):
        post(closed_url)


@pytest.mark.parametrize("said", [b"", b"nonsense\r\n", b"HTTP/1.1 200 OK\r\nContent-Length: 90\r\n\r\n{"])
def test_a_connection_cut_after_the_request_is_in_doubt_and_is_not_repeated(raw_server, said):
    server = raw_server(lambda connection, stopping: connection.sendall(said))
    with pytest.raises(NoAnswer):
        post(server.url)
    assert server.connections == 1


def test_silence_ends_in_doubt(raw_server):
    server = raw_server(lambda connection, stopping: stopping.wait())
    with pytest.raises(NoAnswer, match="Timeout"):
        post(server.url, seconds=0.05)


def test_a_redirect_is_not_followed(raw_server):
    elsewhere = raw_server(answer_and_stay)
    moved = f"HTTP/1.1 307 Moved\r\nLocation: {elsewhere.url}\r\nContent-Length: 0\r\n\r\n".encode()
    answer = post(raw_server(lambda connection, stopping: connection.sendall(moved)).url)
    assert isinstance(answer.error(), AccountFault)
    assert elsewhere.connections == 0


def test_proxy_variables_are_ignored(raw_server, monkeypatch):
    proxy = raw_server(answer_and_stay)
    monkeypatch.setenv("http_proxy", proxy.url)
    monkeypatch.setenv("no_proxy", "")
    assert post(raw_server(answer_and_stay).url).ok
    assert proxy.connections == 0


def test_a_connection_is_reused_until_it_has_been_idle(raw_server, monkeypatch):
    server = raw_server(answer_and_stay)
    post(server.url)
    post(server.url)
    assert server.connections == 1

    after_a_freeze = SystemClock().now() + timedelta(seconds=400)  # which the monotonic clock misses
    monkeypatch.setattr(SystemClock, "now", lambda _: after_a_freeze)
    post(server.url)
    assert server.connections == 2


def test_only_a_trusted_certificate_for_the_name_gets_the_request(raw_server, self_signed, monkeypatch):
    tls, file = self_signed("localhost")
    with pytest.raises(AccountFault, match="certificate"):
        post(f"https://localhost:{raw_server(answer_and_stay, tls).port}")

    monkeypatch.setattr(certifi, "where", lambda: str(file))
    port = raw_server(answer_and_stay, tls).port
    assert post(f"https://localhost:{port}").ok
    with pytest.raises(AccountFault, match="certificate"):
        post(f"https://127.0.0.1:{port}")


def test_a_failure_does_not_show_a_secret_url(closed_url):
    url = f"{closed_url}/s3cr3t"
    with pytest.raises(NotNow) as failure:
        post(url)
    assert "s3cr3t" not in "".join(traceback.format_exception(failure.value))


@pytest.mark.parametrize("url", ["", "acme/hook", "ftp://127.0.0.1/", "http://", "http://[oops"])
def test_a_malformed_url_is_a_fault_of_the_setup(url):
    with pytest.raises(AccountFault):
        post(url)


@pytest.mark.parametrize("key", ["a\nb", "chave•"])
def test_a_malformed_key_is_a_fault_of_the_setup(closed_url, key):
    with pytest.raises(AccountFault):
        post(closed_url, headers={"x-key": key})


@pytest.mark.parametrize(
    ("status", "meaning"),
    [(400, Refused), (401, AccountFault), (408, NoAnswer), (429, NotNow), (500, NoAnswer), (503, NoAnswer)],
)
def test_what_a_status_means(status, meaning):
    assert type(Answer("Acme", status, {}, b"").error()) is meaning


@pytest.mark.parametrize(("header", "seconds"), [("7", 7), ("Fri, 01 Jan 2027", None), ("nan", None)])
def test_retry_after_is_read_only_as_seconds(header, seconds):
    assert Answer("Acme", 429, {"retry-after": header}, b"").error().retry_after == seconds
