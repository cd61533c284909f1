"""What kind of device and browser this is, as far as keeping saves depends on it."""

from typing import Literal, NamedTuple
from urllib.parse import quote

from yut.core.i18n import N_

KAKAOTALK, LINE = N_("KakaoTalk"), N_("LINE")
_CHAT_APPS = {
    "KAKAOTALK": KAKAOTALK,
    " Line/": LINE,
    "NAVER(inapp": N_("Naver"),
    "Instagram": N_("Instagram"),
    "FBAN": N_("Facebook"),
    "FBAV": N_("Facebook"),
    "BAND/": N_("Band"),
}
# Translators: an app whose name is not known, as in "Saves made here stay in this app."
_UNNAMED = N_("this app")


class Phone(NamedTuple):
    user_agent: str = ""
    touch: bool = False
    # Opened from the Home Screen, as an app.
    installed: bool = False

    @property
    def chat_app(self) -> str:
        """The app whose built-in browser this is, if any. It keeps saves of its own."""
        agent = self.user_agent
        # On iOS every browser says "Safari", while a plain web view and a Home Screen app do not.
        web_view = "; wv)" in agent or (self.kind == "ios" and "Safari/" not in agent)
        unnamed = _UNNAMED if web_view and not self.installed else ""
        return next((app for mark, app in _CHAT_APPS.items() if mark in agent), unnamed)

    @property
    def kind(self) -> Literal["ios", "samsung", "android", "computer"]:
        agent = self.user_agent
        # An iPad calls itself a Mac.
        if "iPhone" in agent or "iPad" in agent or ("Macintosh" in agent and self.touch):
            return "ios"
        if "SamsungBrowser" in agent:
            return "samsung"
        return "android" if "Android" in agent else "computer"

    def way_out(self, site: str, route: str) -> str:
        """A link that the chat app opens in the phone's own browser, if it has such a thing."""
        if self.chat_app == KAKAOTALK:
            return f"kakaotalk://web/openExternal?url={quote(site + route, safe='')}"
        return f"{site}?openExternalBrowser=1{route}" if self.chat_app == LINE else ""
