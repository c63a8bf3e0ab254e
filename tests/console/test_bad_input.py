from urllib.parse import urlencode

from tests.console.scene import addresses

JUNK = ("", "9" * 19, "-1\r\n<b>%s{0}'é" * 30)
KEPT = ("csrf", "version", "wallet_key")


def test_no_form_fails_on_junk_and_none_loses_it(scene, operator):
    forms = {}
    for address in addresses(scene):
        if not address.startswith("/console/wallet/"):
            forms |= {form.action: form for form in operator.get(address).all("main form[method=post]")}
    typed_in = {
        action: form for action, form in forms.items() if form.cssselect("textarea, input[type=text]")
    }
    assert len(typed_in) > 15
    for action, form in typed_in.items():
        for junk in JUNK:
            sent = {name: form.fields[name] if name in KEPT else junk for name in form.inputs.keys()}  # noqa: SIM118
            page = operator.post(action, sent)
            assert page.status in (200, 409, 422), (action, junk)
            if page.status != 200 and junk == JUNK[1] and action != "/console/review":
                assert page.alert and junk in page.response.text, action


def test_no_form_or_filter_of_replies_fails_on_junk(scene, operator):
    pages = [operator.get(address) for address in addresses(scene) if "/replies" in address]
    forms = {form.action: form for page in pages for form in page.all("main form[method=post]")}
    before = scene.api("GET", "/api/replies")
    assert {action.partition("?")[0].rpartition("/")[2] for action in forms} == {"decide", "attach"}
    for junk in JUNK:
        for action, form in forms.items():
            for intent in (junk, "later") if junk else (junk,):
                sent = {"csrf": form.fields["csrf"], "intent": intent, "date": junk, "person_id": junk}
                page = operator.post(action, sent)
                assert (page.status, bool(page.alert)) == (422, True), (action, junk)
                assert "invalid literal" not in page.alert
        for name in ("show", "owner", "since", "page"):
            status = operator.get(f"/console/replies?{urlencode({name: junk})}").status
            assert status == (404 if junk else 200), (name, junk)
    assert scene.api("GET", "/api/replies") == before


def test_an_unreadable_or_oversized_form_is_refused_with_a_page(operator):
    token = b"csrf=" + operator.page.all("[name=csrf]")[0].value.encode()
    bodies = {b"&name=%ff": 400, b"&name=a%00": 422, b"&a=b" * 2000: 400, b"&name=" + b"a" * 300_000: 413}
    for body, status in bodies.items():
        response = operator.send("POST", "/console/keys", token + body)
        assert (response.status, response.headers["content-type"][:9]) == (status, "text/html")
    form = operator.get("/console/content/new")
    assert "File : choose a CSV or XLSX file" in operator.upload(form, b"").alert
    assert "limit of 2 MB" in operator.upload(form, b"url\n" + b"a" * 2_200_000).alert
    assert operator.send("POST", "/console/content/import", b"\xff", "multipart/form-data").status == 403
