"""The icon sprite, the app's icons and the picture for shared links."""

import re
import sys
from collections.abc import Iterable

from tools import ROOT
from tools.build.cache import cached
from tools.build.node import HERE, run_script
from tools.build.output import Output
from tools.build.setup import NODE_MODULES

ART = ROOT / "site/art"
_FONTS = [
    f"node_modules/pretendard/dist/public/static/Pretendard-{weight}.otf"
    for weight in ("Medium", "ExtraBold")
]


def sprite(sources: Iterable[bytes]) -> str:
    """A `<symbol>` for each Lucide icon that the source names in a call of `icon`."""
    calls = (re.findall(rb"""\bicon\(\s*["']([a-z0-9-]+)["']""", source) for source in sources)
    return "".join(_symbol(name.decode()) for name in sorted({n for found in calls for n in found}))


def _symbol(name: str) -> str:
    path = NODE_MODULES / "lucide-static/icons" / f"{name}.svg"
    if not path.is_file():
        sys.exit(f"Lucide has no icon “{name}”: see node_modules/lucide-static/icons/.")
    shapes = re.split(r"<svg[^>]*>|</svg>", path.read_text(encoding="utf-8"))[1]
    return f'<symbol id="i-{name}" viewBox="0 0 24 24">{" ".join(shapes.split())}</symbol>'


def write_pictures(output: Output) -> dict[str, str]:
    """Write each picture, and return their addresses."""
    icon = (ART / "icon.svg").read_text(encoding="utf-8")
    # Launchers cut their own outline, so theirs is square and has a wider margin.
    square = icon.replace('viewBox="0 0 512 512"', 'viewBox="-44 -44 600 600"').replace(
        ' clip-path="url(#outline)"', ""
    )
    preview = (ART / "preview.svg").read_text(encoding="utf-8")
    plain = re.sub(r'<text class="slogan".*?</text>', "", preview)
    return {
        "svg": output.asset("icon.svg", icon),
        "small": output.asset("icon-192.png", _png(icon, 192)),
        "large": output.asset("icon-512.png", _png(icon, 512)),
        "maskable": output.asset("icon-maskable.png", _png(square, 512)),
        "apple": output.asset("icon-apple.png", _png(square, 180)),
        # Chat apps remember this address, so it outlives a build.
        "preview": output.write("preview.png", _png(preview, 1200)),
        "plain_preview": output.write("preview-plain.png", _png(plain, 1200)),
    }


def _png(svg: str, width: int) -> bytes:
    job = {"svg": svg, "width": width, "fonts": _FONTS}
    return cached(
        f"Drawing a picture {width} px wide",
        [HERE / "pictures.mjs", repr(job)],
        lambda: run_script("pictures.mjs", job),
    ).read_bytes()
