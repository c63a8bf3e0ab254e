"""A visitor without a browser, who keeps cookies and fills in the forms that a page really has."""

from urllib.parse import urlencode

import lxml.html


class Page:
    def __init__(self, response, address):
        self.response, self.status, self.address = response, response.status, address
        self.html = lxml.html.fromstring(response.text or "<p></p>")

    def all(self, selector):
        return self.html.cssselect(selector)

    def texts(self, selector):
        return [" ".join(" ".join(found.itertext()).split()) for found in self.all(selector)]

    def text(self, selector="main"):
        return " ".join(self.texts(selector))

    def value(self, name):
        (field,) = self.all(f'[name="{name}"]')
        return field.value.removeprefix("\n") if field.value else ""

    @property
    def notice(self):
        return self.text("[role=status]")

    @property
    def alert(self):
        return self.text("[role=alert]")


class Visitor:
    def __init__(self, sandbox, key=None, language="en"):
        self.sandbox, self.language, self.cookies = sandbox, language, {}
        if key:
            self.page = self.submit(
                self.get("/console/sign-in"), "Sign in" if language == "en" else "Entrar", key=key
            )

    def send(self, method, address, body=b"", media_type="application/x-www-form-urlencoded"):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        headers = {"cookie": cookies, "accept-language": self.language, "content-type": media_type}
        response = self.sandbox.request(method, address, body=body, headers=headers)
        self.cookies |= dict(cookie.split(";")[0].split("=", 1) for cookie in response.cookies)
        return response

    def get(self, address):
        return self._followed(self.send("GET", address), address)

    def post(self, address, fields):
        return self._followed(self.send("POST", address, urlencode(fields, doseq=True).encode()), address)

    def submit(self, page, label, typed=None, within="body", **named):
        """Press the first button with this label, having typed in fields that its form must have."""
        button = next(b for b in page.all(f"{within} button") if b.text_content().strip() == label)
        form, typed = next(button.iterancestors("form")), (typed or {}) | named
        assert set(typed) <= set(form.inputs.keys())
        # A browser sends empty inputs too, which lxml leaves out.
        empty = [(field.name, "") for field in form.cssselect("input[type=text][name]:not([value])")]
        sent = [*form.form_values(), *empty]
        fields = [(name, value.removeprefix("\n")) for name, value in sent if name not in typed]
        pressed = [(button.get("name"), button.get("value"))] if button.get("name") else []
        return self.post(form.action, [*fields, *typed.items(), *pressed])

    def upload(self, page, data):
        (form,) = page.all("form[enctype]")
        part = b'--cut\r\nContent-Disposition: form-data; name="%b"%b\r\n\r\n%b\r\n'
        body = part % (b"csrf", b"", form.fields["csrf"].encode()) + part % (b"file", b'; filename="a"', data)
        response = self.send("POST", form.action, body + b"--cut--\r\n", "multipart/form-data; boundary=cut")
        return self._followed(response, form.action)

    def _followed(self, response, address):
        return self.get(response.headers["location"]) if response.status == 303 else Page(response, address)
