"""The settings dialog."""

from yut.core.i18n import LANGUAGES, _, language
from yut.play.phone import Phone
from yut.play.settings import Settings
from yut.ui.html import Html, el
from yut.ui.widgets import choices, icon, link, sheet, switch


def settings_sheet(settings: Settings, phone: Phone) -> Html:
    tongues = {code: el("span", name, lang=code) for code, name in LANGUAGES.items()}
    unchecked = _("The translations are model-made, and no native speaker has checked them.")
    speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "instant": _("Instant")}
    themes = {"auto": _("Automatic"), "light": _("Light"), "dark": _("Dark")}
    sizes = {"auto": _("Automatic"), "usual": _("Usual"), "large": _("Large")}
    ringer = _("Silent mode mutes it too.") if phone.kind == "ios" else ""
    return sheet(
        _("Settings"),
        choices(_("Language"), "set", tongues, language(), "language"),
        language() != "en" and el("p.note", unchecked),
        choices(_("Text size"), "set", sizes, settings.text, "text"),
        switch(_("Sound"), "set", settings.sound, "sound", ringer),
        switch(
            _("Call results aloud"),
            "set",
            settings.voice,
            "voice",
            _("If this device has a Korean voice of its own."),
        ),
        settings.voice
        and switch(
            _("Call whose turn it is"),
            "set",
            settings.call_turns,
            "call_turns",
            _("When several people play at this screen."),
        ),
        phone.kind != "ios" and switch(_("Vibration"), "set", settings.vibration, "vibration"),
        switch(_("Commentary"), "set", settings.commentary, "commentary"),
        choices(_("Speed"), "set", speeds, settings.speed, "speed"),
        switch(
            _("Play forced moves"),
            "set",
            settings.auto_move,
            "auto_move",
            _("When there is only one move, make it for me."),
        ),
        choices(_("Colours"), "set", themes, settings.theme, "theme"),
        switch(
            _("Letter keys"),
            "set",
            settings.letter_keys,
            "letter_keys",
            _("Shortcuts such as E, H and U."),
        ),
        link(icon("archive"), _("Back up or restore"), href="#/backup"),
    )
