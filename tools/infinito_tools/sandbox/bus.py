"""EventBridge's PutEvents, keeping the facts that it is given."""

import json
from collections.abc import Mapping
from typing import Any
from uuid import uuid4

from infinito_tools.sandbox.account import AwsRefusal

BUS_NAME = "infinito"
MAX_ENTRIES = 10


class Bus:
    def __init__(self) -> None:
        self.facts: list[dict[str, Any]] = []
        self.entries_to_fail = 0  # each comes back with an error inside a 200, as EventBridge's do

    def put_events(self, params: Mapping[str, Any]) -> dict[str, Any]:
        if len(params["Entries"]) > MAX_ENTRIES:
            raise AwsRefusal("ValidationException")
        results = [self._put(entry) for entry in params["Entries"]]
        return {"FailedEntryCount": sum("ErrorCode" in result for result in results), "Entries": results}

    def _put(self, entry: Mapping[str, Any]) -> dict[str, str]:
        if self.entries_to_fail:
            self.entries_to_fail -= 1
            return {"ErrorCode": "InternalFailure"}
        if not all(entry.get(key) for key in ("Source", "DetailType", "Detail")):
            return {"ErrorCode": "InvalidArgument"}
        try:
            detail = json.loads(entry["Detail"])
        except ValueError:
            detail = None
        if not isinstance(detail, dict):
            return {"ErrorCode": "MalformedDetail"}
        # For a bus that does not exist, AWS reports success and drops the event.
        if entry.get("EventBusName", "default").rpartition("/")[2] == BUS_NAME:
            self.facts.append({"type": entry["DetailType"], "source": entry["Source"], "detail": detail})
        return {"EventId": str(uuid4())}
