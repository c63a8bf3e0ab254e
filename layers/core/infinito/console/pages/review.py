"""Drafts that wait for approval, and sends whose outcome is unknown."""

from uuid import UUID

from infinito.console.forms import shaped
from infinito.console.request import Answer, PageRequest
from infinito.console.routing import Routes
from infinito.nurture.operating import review
from infinito.nurture.operating.lead_view import TouchView
from infinito.nurture.operating.review import fingerprint
from infinito.nurture.rules.text_checks import word_count
from infinito.nurture.rules.touch import State
from infinito.nurture.rules.words import one_line
from infinito.runtime.problems import Conflict, Invalid, Problem
from infinito.runtime.translatable import _

routes = Routes()

PAGE_SIZE = 20
# Drafts may have come in ahead of those on the page since it was shown.
SEARCHED_FOR_THE_PAGE = 500


@routes.page("/review")
def drafts(request: PageRequest) -> Answer:
    return _listed(request, "review.html", State.REVIEW)


@routes.page("/review/shadow")
def shadow(request: PageRequest) -> Answer:
    return _listed(request, "review_shadow.html", State.READY)


@routes.page("/review/unknown")
def unknown(request: PageRequest) -> Answer:
    return _listed(request, "review_unknown.html", State.UNKNOWN)


@routes.action("/review", on=drafts)
def decide(request: PageRequest) -> Answer:
    """Approve or reject drafts. One form holds the page, so that no other draft's edit is lost."""
    form = request.form
    decision, _space, target = form.text("decision").partition(" ")
    chosen = [target] if target else form.all("selected")
    if decision not in ("approve", "reject") or not chosen:
        raise Invalid(_("Select at least one draft."))
    after = request.query_as("after", UUID)
    found = review.waiting(request.nurture, State.REVIEW, after=after, limit=SEARCHED_FOR_THE_PAGE)
    touches = {str(item.touch.id): item.touch for item in found}
    for touch_id, touch in touches.items():
        if form.text(f"seen.{touch_id}") != fingerprint(touch):  # what was typed belongs to an earlier draft
            form.typed.pop(f"body.{touch_id}", None)
            form.typed.pop(f"subject.{touch_id}", None)

    decided, warnings = 0, list[str]()
    for touch_id in dict.fromkeys(chosen):
        try:
            warnings += _decide_one(request, touches.get(touch_id), decision)
            del touches[touch_id]
            decided += 1
        except (Invalid, Conflict) as problem:
            request.refuse(
                Problem(problem.detail, fields={f"{n}.{touch_id}": t for n, t in problem.fields.items()})
            )
            request.status = problem.status.value
    notice = _notice(request, decision, decided)
    if warnings:
        said = " ".join(dict.fromkeys(map(request.say, warnings)))
        notice = request.say("%(notice)s About your edit: %(warnings)s", notice=notice, warnings=said)
    is_ticked = touches.keys() & form.all("selected")
    if form.failed or is_ticked or any(_is_edited(request, touch) for touch in touches.values()):
        request.session.notice = notice
        return drafts(request)
    return request.go(request.here(), notice)


@routes.action("/review/unknown/<touch_id>", on=unknown)
def settle(request: PageRequest, touch_id: UUID) -> Answer:
    settlement = shaped(review.Settlement, request.form.values({"outcome": str}))
    review.settle(request.nurture, touch_id, settlement, request.operator)
    return request.go(request.here(), request.say("The outcome is recorded."))


def _listed(request: PageRequest, template: str, state: State) -> Answer:
    found = review.waiting(request.nurture, state, after=request.query_as("after", UUID), limit=PAGE_SIZE + 1)
    following = found[PAGE_SIZE - 1].touch.id if len(found) > PAGE_SIZE else None
    return request.page(template, items=found[:PAGE_SIZE], following=following, word_count=word_count)


def _decide_one(request: PageRequest, touch: TouchView | None, decision: str) -> list[str]:
    """Approve or reject a draft, and return the warnings about its edit."""
    if touch is None:
        raise Conflict(_("A draft is no longer in review: someone else decided on it, or it was cancelled."))
    if request.form.text(f"seen.{touch.id}") != fingerprint(touch):
        raise Conflict(_("A draft was written again after you opened the page. Read it first."))
    if decision == "reject":
        review.reject(request.nurture, touch.id, request.operator)
        return []
    edit = shaped(review.Edit, _typed(request, touch) | {"fingerprint": fingerprint(touch)})
    return review.approve(request.nurture, touch.id, edit, request.operator).warnings


def _typed(request: PageRequest, touch: TouchView) -> dict[str, str | None]:
    return {part: request.form.text(f"{part}.{touch.id}", None) for part in ("subject", "body")}


def _is_edited(request: PageRequest, touch: TouchView) -> bool:
    typed = _typed(request, touch)
    return any(text is not None and one_line(text) != getattr(touch, part) for part, text in typed.items())


def _notice(request: PageRequest, decision: str, count: int) -> str | None:
    ngettext = request.language.catalogue.ngettext
    if decision == "approve":
        text = ngettext("%(num)s draft approved.", "%(num)s drafts approved.", count)
    else:
        text = ngettext("%(num)s draft rejected.", "%(num)s drafts rejected.", count)
    return text % {"num": count} if count else None
