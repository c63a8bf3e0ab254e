"""A wallet tenant with one lead."""

from uuid import uuid4

PHONE = "+5531987650001"


class School:
    def __init__(self, sandbox):
        self.sandbox = sandbox
        tenant = {"id": str(uuid4()), "name": "Escola", "qualification_threshold": 100}
        self.key = sandbox.api("POST", "/wallet/v1/tenants", tenant)["api_key"]
        self.call("PUT", "/leads/ana", {"name": "Ana", "phone": PHONE, "email": "ana@example.org"})

    def call(self, method, path, body=None):
        return self.sandbox.api(method, f"/wallet/v1{path}", body, key=self.key)

    def deliver(self, channel):
        link = f"https://escola.example.com/{uuid4()}"
        content = {
            "type": "video",
            "title": "Aula",
            "points": 10,
            "status": "published",
            "external_ref": link,
        }
        content_id = self.call("POST", "/contents", content)["id"]
        self.call(
            "POST", "/deliveries", {"identity_ref": "ana", "content_id": content_id, "channel": channel}
        )

    def sends(self):
        return [(send["state"], send["reason"]) for send in reversed(self.call("GET", "/sends")["items"])]
