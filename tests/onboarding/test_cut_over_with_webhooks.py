from datetime import date, timedelta

import pytest

from tests.onboarding.installation import TODAY, person


@pytest.mark.parametrize("due", [TODAY, TODAY + timedelta(days=1)])
def test_an_adopted_activity_that_n8n_has_sent_moves_one_interval_on(ready, n8n, due):
    sb = ready.sb
    sb.api("PATCH", "/api/policy", {"rollout": {"shadow": True}})
    sb.pipedrive.put_people([person(1)])
    ready.add_content(1)
    activity_id = sb.pipedrive.add_activity(1, "email", due)
    sb.advance(timedelta(minutes=5))
    assert ready.open_touch(1)["activity_id"] == activity_id
    n8n.send(sb.pipedrive, activity_id, 1, "email", TODAY, calls_back=False)

    assert ready.json("import", "queue", n8n.url)["touches_postponed"] == 1
    assert ready.open_touch(1)["due_date"] == date(2027, 2, 2)
