"""Loading the network that some rules need."""

from pathlib import Path

from yut.ai.sage.coverage import NETWORKS, name_for
from yut.ai.sage.network import Network
from yut.ai.sage.weight_file import Layers, read_layers
from yut.core.errors import YutError, quote
from yut.core.i18n import N_
from yut.race.rules import Rules

_PACKAGE = Path(__file__).parents[2]
_loaded: dict[str, Network] = {}


def path_of(name: str) -> str:
    return f"ai/weights/{name}.bin"


def weights_needed(rules: Rules) -> list[str]:
    """The files, as paths within the package, that these rules need and that are not loaded."""
    name = name_for(rules)
    return [] if name in _loaded else [path_of(name)]


def install_weights(path: str, data: bytes) -> None:
    """Load one of `weights_needed`, fetched by the caller."""
    names = {path_of(name): name for name in NETWORKS}
    if path not in names:
        raise YutError("unknown-weights", N_("Sage has no file called {path}."), path=quote(path))
    _loaded[names[path]] = Network(*layers_of(names[path], data))


def layers_of(name: str, data: bytes) -> Layers:
    layers = read_layers(data, name, NETWORKS[name])
    if layers is None:
        raise YutError(
            "bad-weights",
            N_("Sage and the coach are unavailable: {path} is damaged or of another version."),
            path=path_of(name),
        )
    return layers


def network_for(rules: Rules) -> Network:
    name = name_for(rules)
    if name not in _loaded:
        path = path_of(name)
        try:
            data = (_PACKAGE / path).read_bytes()
        except OSError:
            raise YutError(
                "no-weights",
                N_("Sage and the coach are unavailable: {path} could not be loaded."),
                path=path,
            ) from None
        install_weights(path, data)
    return _loaded[name]
