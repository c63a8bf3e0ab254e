"""Drafts that wait for approval, and sends whose outcome is unknown."""

import hashlib
from uuid import UUID

from infinito.console.forms import shaped
from infinito.console.routing import Routes
from infinito.console.visit import Answer, Visit
from infinito.nurture.operating import review
from infinito.nurture.operating.lead_view import TouchView
from infinito.nurture.rules.text_checks import word_count
from infinito.nurture.rules.touch import State
from infinito.nurture.rules.words import one_line
from infinito.runtime.problems import Conflict, Invalid, NotFound, Problem
from infinito.runtime.translatable import _

routes = Routes()

PAGE_SIZE = 20
# Drafts may have come in ahead of those on the page since it was shown.
SEARCHED_FOR_THE_PAGE = 500


@routes.page("/review")
def drafts(visit: Visit) -> Answer:
    return _listed(visit, "review.html", State.REVIEW)


@routes.page("/review/unknown")
def unknown(visit: Visit) -> Answer:
    return _listed(visit, "review_unknown.html", State.UNKNOWN)


@routes.action("/review", on=drafts)
def decide(visit: Visit) -> Answer:
    """One form holds the whole page, so that deciding on one draft loses no edit of another."""
    form = visit.form
    decision, _space, target = form.text("decision").partition(" ")
    chosen = [target] if target else form.all("selected")
    if decision not in ("approve", "reject") or not chosen:
        raise Invalid(_("Select at least one draft."))
    found = review.waiting(visit.nurture, State.REVIEW, after=_after(visit), limit=SEARCHED_FOR_THE_PAGE)
    touches = {str(item.touch.id): item.touch for item in found}
    for touch_id, touch in touches.items():
        if form.text(f"seen.{touch_id}") != fingerprint(touch):  # what was typed belongs to an earlier draft
            form.typed.pop(f"body.{touch_id}", None)
            form.typed.pop(f"subject.{touch_id}", None)

    decided = 0
    for touch_id in dict.fromkeys(chosen):
        try:
            _decide_one(visit, touches.get(touch_id), decision)
            del touches[touch_id]
            decided += 1
        except (Invalid, Conflict) as problem:
            visit.refuse(
                Problem(problem.detail, fields={f"{n}.{touch_id}": t for n, t in problem.fields.items()})
            )
            visit.status = problem.status.value
    notice = _notice(visit, decision, decided)
    if form.failed or any(_is_edited(visit, touch) for touch in touches.values()):
        visit.session.notice = notice
        return drafts(visit)
    return visit.go(visit.here(), notice)


@routes.action("/review/unknown/<touch_id>", on=unknown)
def settle(visit: Visit, touch_id: UUID) -> Answer:
    settlement = shaped(review.Settlement, visit.form.values({"outcome": str}))
    review.settle(visit.nurture, touch_id, settlement, visit.operator)
    return visit.go(visit.here(), visit.say("The outcome is recorded."))


def fingerprint(touch: TouchView) -> str:
    return hashlib.sha256(repr((touch.subject, touch.body, touch.link)).encode()).hexdigest()[:16]


def _listed(visit: Visit, template: str, state: State) -> Answer:
    found = review.waiting(visit.nurture, state, after=_after(visit), limit=PAGE_SIZE + 1)
    following = found[PAGE_SIZE - 1].touch.id if len(found) > PAGE_SIZE else None
    return visit.page(
        template, items=found[:PAGE_SIZE], following=following, fingerprint=fingerprint, word_count=word_count
    )


def _after(visit: Visit) -> UUID | None:
    try:
        return UUID(visit.query["after"]) if "after" in visit.query else None
    except ValueError:
        raise NotFound(_("There is no such page.")) from None


def _decide_one(visit: Visit, touch: TouchView | None, decision: str) -> None:
    if touch is None:
        raise Conflict(_("A draft is no longer in review: someone else decided on it, or it was cancelled."))
    if visit.form.text(f"seen.{touch.id}") != fingerprint(touch):
        raise Conflict(_("A draft was written again after you opened the page. Read it first."))
    if decision == "reject":
        review.reject(visit.nurture, touch.id, visit.operator)
    else:
        review.approve(visit.nurture, touch.id, shaped(review.Edit, _typed(visit, touch)), visit.operator)


def _typed(visit: Visit, touch: TouchView) -> dict[str, str | None]:
    return {part: visit.form.text(f"{part}.{touch.id}", None) for part in ("subject", "body")}


def _is_edited(visit: Visit, touch: TouchView) -> bool:
    typed = _typed(visit, touch)
    return any(text is not None and one_line(text) != getattr(touch, part) for part, text in typed.items())


def _notice(visit: Visit, decision: str, count: int) -> str | None:
    ngettext = visit.language.catalogue.ngettext
    if decision == "approve":
        text = ngettext("%(num)s draft approved.", "%(num)s drafts approved.", count)
    else:
        text = ngettext("%(num)s draft rejected.", "%(num)s drafts rejected.", count)
    return text % {"num": count} if count else None
