"""`yut serve` and `yut export`, on a site of three files."""

import gzip
import socket
from http.client import HTTPConnection

import pytest

from tools.static_host import PREFIX, StaticHost
from yut.cli import hosting
from yut.core.errors import YutError

FILES = {"index.html": b"<p>yut", "assets/yut-1.bin": b"code", "assets/python.wasm": b"\0asm"}


@pytest.fixture
def site(tmp_path, monkeypatch):
    folder = tmp_path / "yut" / "site"
    for name, content in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    monkeypatch.setattr(hosting, "_PACKAGE", folder.parent)
    return folder


def get(host, address, **headers):
    connection = HTTPConnection("127.0.0.1", host.server_port)
    connection.request("GET", PREFIX + address, headers=headers)
    return connection.getresponse()


def test_files_come_with_their_type_and_gzip(site):
    with StaticHost(site) as host:
        assert get(host, "?from=chat").read() == FILES["index.html"]
        response = get(host, "assets/python.wasm", **{"Accept-Encoding": "gzip"})
        assert response.getheader("Content-Type") == "application/wasm"
        assert gzip.decompress(response.read()) == b"\0asm"


@pytest.mark.parametrize("address", ["nothing", "assets", "../beside", "%2e%2e/beside", "a%00b"])
def test_nothing_but_the_site_is_served(site, address):
    (site.parent / "beside").write_text("not the site's")
    with StaticHost(site) as host:
        assert get(host, address).status == 404


def test_a_port_in_use_or_out_of_range_is_named(site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for port in (taken.getsockname()[1], 70000):
            with pytest.raises(YutError, match=f"port {port}"):
                hosting.serve(port)


def test_export_writes_the_site_and_can_be_repeated(site, tmp_path):
    folder = tmp_path / "new" / "www"
    hosting.export(folder)
    (folder / "CNAME").write_text("kept")
    (folder / "index.html").write_text("older")
    hosting.export(folder)
    assert {name: (folder / name).read_bytes() for name in FILES} == FILES
    assert (folder / "CNAME").read_text() == "kept"


def test_export_overwrites_nothing_of_the_users(site, tmp_path):
    mine = tmp_path / "blog" / "index.html"
    mine.parent.mkdir()
    mine.write_text("mine")
    with pytest.raises(YutError, match="holds other files"):
        hosting.export(mine.parent)
    with pytest.raises(YutError, match="Cannot write the site"):
        hosting.export(mine)
    assert mine.read_text() == "mine"


def test_a_checkout_with_no_site_says_how_to_build_it(tmp_path, monkeypatch):
    monkeypatch.setattr(hosting, "_PACKAGE", tmp_path / "yut")
    with pytest.raises(YutError, match=r"python3 build\.py"):
        hosting.export(tmp_path / "www")
