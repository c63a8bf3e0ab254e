import re
from datetime import timedelta

from infinito.console.session import Cookies
from tests.console.visitor import Visitor

PUBLIC = {"GET /console/sign-in", "POST /console/sign-in", "GET /console/static/<name>"}
# These change only the visitor's own cookie.
OWN_SIGN_IN = {"POST /console/sign-out", "POST /console/wallet/open", "POST /console/wallet/close"}


def routes(scene, part):
    """From the resolver itself, so that a new route is walked without being listed here."""
    resolver = getattr(scene.lambdas.warm("admin")[1], part)
    found = {f"{route.method} {route.path}" for route in resolver._static_routes + resolver._dynamic_routes}
    assert len(found) > 40
    return [(route, *re.sub(r"<\w+>", "1", route).split()) for route in sorted(found - PUBLIC)]


def changes(scene):
    return scene.rows("SELECT count(*) FROM changes")


def test_every_api_route_refuses_a_stranger_and_every_changing_one_a_viewer(scene):
    before = changes(scene)
    for route, method, path in routes(scene, "api"):
        for key in (None, scene.webhook_secret):
            assert scene.request(method, path, {}, key=key).status == 401, route
        if method != "GET":
            assert scene.request(method, path, {}, key=scene.staged["viewer"]).status == 403, route
    assert changes(scene) == before


def test_every_console_route_refuses_a_stranger_and_every_changing_one_a_viewer(scene):
    before, stranger, viewer = changes(scene), Visitor(scene), Visitor(scene, scene.staged["viewer"])
    strangers_form = f"csrf={stranger.get('/console/sign-in').value('csrf')}".encode()
    viewers_token = viewer.page.all("[name=csrf]")[0].value
    for route, method, path in routes(scene, "console"):
        if method == "GET":
            assert stranger.send(method, path).headers["location"].startswith("/console/sign-in?"), route
            continue
        assert stranger.send(method, path, strangers_form).status == 401, route
        if route not in OWN_SIGN_IN:
            refused = viewer.post(path, {"csrf": viewers_token})
            assert (refused.status, "viewer's key" in refused.text()) == (403, True), route
    assert changes(scene) == before


def test_every_form_needs_this_sign_ins_token(scene, operator):
    anothers = Visitor(scene, scene.operator_key).page.all("[name=csrf]")[0].value
    for route, method, path in [*routes(scene, "console"), ("sign-in", "POST", "/console/sign-in")]:
        for body in (b"", f"csrf={anothers}".encode()) if method == "POST" else ():
            assert operator.send(method, path, body).status == 403, route


def test_only_an_operators_or_a_viewers_key_signs_in_and_it_is_never_echoed(scene):
    visitor = Visitor(scene)
    for key in ("", scene.webhook_secret, scene.wallet_admin_key):
        page = visitor.submit(visitor.get("/console/results?days=30"), "Sign in", key=key)
        assert (page.status, "Your key : is wrong" in page.alert, page.value("key")) == (422, True, "")
    assert (
        visitor.submit(page, "Sign in", key=f" {scene.operator_key}\n").address == "/console/results?days=30"
    )
    for elsewhere in ("//example.com", "https://example.com/console", "/console.example.com"):
        page = visitor.get(f"/console/sign-in?next={elsewhere}")
        assert visitor.submit(page, "Sign in", key=scene.operator_key).address == "/console"


def test_a_sign_in_ends_with_its_key_its_hours_a_sign_out_or_an_edited_cookie(scene, operator):
    def is_in(visitor):
        return visitor.send("GET", "/console/keys").status == 200

    viewer, leaver, forger = (Visitor(scene, scene.staged["viewer"]) for _ in range(3))
    leaver.submit(leaver.page, "Sign out")
    forger.cookies["infinito-session"] = ".".join(
        [
            operator.cookies["infinito-session"].rsplit(".", 1)[0],
            forger.cookies["infinito-session"].split(".")[-1],
        ]
    )
    assert [is_in(visitor) for visitor in (viewer, leaver, forger)] == [True, False, False]
    operator.submit(operator.get("/console/keys"), "Revoke for good", within=".tasks li:last-child")
    assert (is_in(viewer), is_in(operator)) == (False, True)
    scene.clock.set(scene.clock.now() + timedelta(hours=12))
    assert not is_in(operator)


def test_a_key_is_shown_once_and_its_name_signs_its_changes(scene, operator):
    page = operator.submit(operator.get("/console/keys"), "Issue the key", name="Marta", role="operator")
    key = page.text("#issued")
    assert key not in operator.get("/console/keys").response.text
    marta = Visitor(scene, key)
    marta.submit(marta.page, "Stop all sending")
    assert (
        operator.get("/console/changes").texts("tbody tr")[0].startswith("Paused sending All sending Marta")
    )
    assert "Name : a live key has this name" in operator.submit(page, "Issue the key", name="Marta").alert


def test_pages_and_errors_carry_the_strict_headers(scene, operator):
    for response in (
        operator.page.response,
        operator.send("GET", "/console/x"),
        operator.send("GET", "/console?%00"),
    ):
        assert response.headers["content-type"].startswith("text/html")
        assert response.headers["content-security-policy"].startswith(
            "default-src 'none'; script-src 'self';"
        )
        assert response.headers["cache-control"] == "no-store"


def test_cookies_are_secure_and_bound_to_the_host_over_https():
    hour = timedelta(hours=1)
    assert Cookies(over_https=True).header("session", "x", hour) == (
        "__Host-infinito-session=x; Max-Age=3600; Path=/; HttpOnly; SameSite=Lax; Secure"
    )
    assert Cookies(over_https=True).read(["infinito-session=planted"], "session") == ""
    assert "Secure" not in Cookies(over_https=False).header("session", "x", hour)
