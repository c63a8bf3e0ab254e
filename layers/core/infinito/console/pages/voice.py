"""The sample messages beside the policy's voice, written from what is typed before it is saved."""

from infinito.console import policy_form
from infinito.console.policy_fields import voice_sheet
from infinito.console.request import Answer, PageRequest
from infinito.console.routing import Routes
from infinito.nurture.operating import samples
from infinito.nurture.rules.policy import Policy
from infinito.runtime.problems import Problem
from infinito.runtime.translatable import _

routes = Routes()


@routes.page("/cadence/sample")
def saved(request: PageRequest) -> Answer:
    return _shown(request, {})


@routes.action("/cadence/sample", on=saved)
def typed(request: PageRequest) -> Answer:
    patch = policy_form.patch(voice_sheet(), Policy(), request.form)
    return _shown(request, patch, by_model=request.form.text("writer") == "model")


def _shown(request: PageRequest, patch: dict[str, object], *, by_model: bool = False) -> Answer:
    current = request.nurture.policy()
    written, problem = [], None
    try:
        written = samples.write(request.nurture, current.patched(patch), by_model=by_model)
    except ValueError:
        problem = _("A field is not valid. Preview the change to see which.")
    except Problem as refusal:
        problem = refusal.detail
    return request.page("voice_sample.html", samples=written, problem=problem)
