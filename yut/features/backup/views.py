"""The backup screen."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from yut.core.errors import quote
from yut.core.i18n import N_, _, join_list, join_sentences, ngettext
from yut.features.backup.model import Unread
from yut.play.phone import Phone
from yut.play.store import Kind
from yut.ui.html import Child, Html, el
from yut.ui.widgets import button, card, icon, link, page, progress, reading_page

_NAMED = 3
_PRIVATE = N_("Send this address to nobody: it holds your saves, and your seats in games by link.")
_INSTALLING = {
    "ios": (
        N_("Copy a backup, above: the Home Screen app starts with no saves."),
        N_("In Safari, tap Share, then Add to Home Screen."),
        N_("Open the game from its icon, and paste the backup into this page."),
    ),
    "samsung": (
        N_("Open the browser's menu, and tap Add page to, then Home screen."),
        N_("From then on, open the game from its icon."),
    ),
    "android": (
        N_("Open the browser's menu, and tap Add to Home screen or Install app."),
        N_("From then on, open the game from its icon."),
    ),
    "computer": (
        N_("Install the game from the browser's address bar or menu, if it offers that."),
        N_("Save a backup now and then."),
    ),
}


class Restored(NamedTuple):
    new: Mapping[Kind, int]
    changed: bool
    unread: Sequence[Unread]
    # Whether there was room to keep those.
    set_aside: bool


def backup_page(first: Child, saving: Html, restore: Html, advice: Child, back: str) -> Html:
    about = _(
        "Your games and results are stored only in this browser, which may clear them."
        " One file holds them all."
    )
    secrets = _("It also holds the secrets of your games by link, so send it only to yourself.")
    return page(
        _("Back up or restore"),
        first,
        card(_("Keep a copy"), el("p", about), saving, el("p.note", secrets)),
        restore,
        advice,
        el("p.note", _("Results and every move are kept for good.")),
        link(icon("shield"), _("Privacy"), href=reading_page("privacy")),
        back=back,
    )


def gathering() -> Html:
    return progress(_("Gathering your saves…"), None)


def restoring(busy: bool, outcome: str, pasted: str) -> Html:
    merged = _(
        "A backup is merged with what is here: no result is lost, and a game under way is kept."
    )
    paste = el(
        "form.stack",
        el("label.label", _("Or paste one here"), for_="pasted"),
        el(
            "textarea",
            pasted,
            id="pasted",
            data_input="typed",
            rows=2,
            autocapitalize="off",
            spellcheck="false",
        ),
        el("button.button", icon("clipboard-paste"), _("Restore"), type="submit"),
        data_submit="paste",
    )
    ways = button(icon("upload"), _("Open a backup"), do="import"), paste
    return card(
        _("Bring one in"),
        el("p", merged),
        _reading() if busy else ways,
        el("p", el("b", outcome), role="status", id="outcome", tabindex=-1),
    )


def _reading() -> Html:
    return progress(_("Reading the backup…"), None)


def way_out(app: str, href: str, with_saves: bool) -> Html:
    """The link holds every save and secret, so it is copied only where nothing can open it."""
    apart = _("Your phone's browser cannot see the saves made in {app}.", app=_(app))
    how = (
        _("Your progress goes with you, and you carry on where you were.")
        if with_saves
        else _("There is too much to carry in a link: copy a backup below, and paste it there.")
    )
    way: Child
    if href:
        way = link(icon("external-link"), _("Open in my browser"), href=href, classes="primary")
    else:
        label = _("Copy my private address") if with_saves else _("Copy the address")
        paste = _("Then paste it into your browser's address bar.")
        way = (
            button(icon("lock"), label, do="copy-way-out", classes="primary"),
            el("p.note", join_sentences(paste, _(_PRIVATE) if with_saves else "")),
        )
    return card(_("Move to your browser"), el("p", join_sentences(apart, how)), way)


def storage_advice(phone: Phone, kept: bool | None) -> Child:
    """What the browser answered when it was asked to keep the saves."""
    if phone.chat_app or kept is None:
        return None
    if kept or phone.installed:
        return kept and el(
            "p.note", _("This browser has agreed to keep your saves until you clear them.")
        )
    risk = (
        _("Safari clears a site's saves after a week of browsing without a visit to it.")
        if phone.kind == "ios"
        else _("This browser has not agreed to keep your saves, and may clear them to make room.")
    )
    steps = el("ol.steps", (el("li", _(step)) for step in _INSTALLING[phone.kind]))
    return card(_("Keep them until next Seollal"), el("p", risk), steps)


def _counted(counts: Mapping[Kind, int]) -> str:
    games, days, entries = (counts.get(kind, 0) for kind in ("game", "day", "entry"))
    parts = (
        games and ngettext("{n} game", "{n} games", games),
        days and ngettext("{n} day", "{n} days", days),
        entries and ngettext("{n} entry", "{n} entries", entries),
    )
    return join_list(part for part in parts if part)


def restored(outcome: Restored, saved: bool) -> str:
    if not saved:
        said = _("The backup is open but not saved, and a reload would lose it. Keep the file.")
    elif outcome.new:
        said = _("Restored. New here: {things}.", things=_counted(outcome.new))
    elif outcome.changed:
        said = _("Restored. Progress and settings were brought up to date.")
    elif outcome.unread:
        said = _("All that could be read in that backup was here already.")
    else:
        said = _("Everything in that backup was here already.")
    return join_sentences(said, *_left_out(outcome))


def _left_out(outcome: Restored) -> Iterator[str]:
    damaged = [quote(save.name) for save in outcome.unread if save.trouble == "damaged"]
    if damaged:
        names = join_list(damaged[:_NAMED]) + ("…" if damaged[_NAMED:] else "")
        yield ngettext(
            "{n} damaged save was left out: {names}.",
            "{n} damaged saves were left out: {names}.",
            len(damaged),
            names=names,
        )
    if newer := len(outcome.unread) - len(damaged):
        yield ngettext(
            "{n} save needs a newer version: reload to update, and restore again.",
            "{n} saves need a newer version: reload to update, and restore again.",
            newer,
        )
    if outcome.unread:
        yield (
            _("What was left out is set aside, and goes into your next backup.")
            if outcome.set_aside
            else _("There was no room to set aside what was left out, so keep the backup.")
        )


def carried_page(title: str, counts: Mapping[Kind, int] | None) -> Html:
    """There are no counts while the saves are being read or merged."""
    if counts is None:
        return page(title, card(None, _reading()))
    offer = card(
        _counted(counts),
        el(
            "p", _("This link carries saves from another browser. They are merged with those here.")
        ),
        el(
            "div.row",
            button(_("Bring it here"), do="carry", value="yes", classes="primary"),
            button(_("No, thanks"), do="carry", value="no"),
        ),
        el("p.note", _(_PRIVATE)),
    )
    return page(title, offer)
