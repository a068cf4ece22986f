import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
import segno
from click.testing import CliRunner

from appliance import network
from appliance.admin.cli import main
from appliance.control import label

SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture
def qr(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("STARBOX_STATE_DIR", "state")
    monkeypatch.setenv("STARBOX_CONFIG", "config.toml")
    monkeypatch.setattr(network, "own_addresses", lambda: ["192.168.1.9"])
    return lambda *arguments: CliRunner().invoke(main, ["qr", *arguments])


def texts(svg):
    return [text.text for text in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def drawn_codes(svg):
    paths = ElementTree.fromstring(svg).iter(f"{SVG}path")
    return [{(int(x), int(y)) for x, y in re.findall(r"M(\d+) (\d+)", p.get("d"))} for p in paths]


def code_for(content):
    rows = segno.make_qr(content, error="m").matrix
    return {(x + 2, y + 2) for y, row in enumerate(rows) for x, dark in enumerate(row) if dark}


def test_without_a_hotspot_the_label_has_only_the_page(qr):
    svg = qr().stdout
    assert drawn_codes(svg) == [code_for("http://192.168.1.9:8080/")]
    assert "http://192.168.1.9:8080/" in texts(svg)


def test_with_a_hotspot_it_has_the_wifi_and_both_addresses(qr):
    Path("hotspot.toml").write_text('ssid = "Starbox-AB12"\npassword = "abcd-efgh-jkmn"')
    svg = qr("--address", "http://den.local/").stdout
    contents = [
        "http://den.local/",
        "WIFI:T:WPA;S:Starbox-AB12;P:abcd-efgh-jkmn;;",
        "http://10.42.0.1/",
    ]
    assert drawn_codes(svg) == [code_for(content) for content in contents]
    assert {"Starbox-AB12", "abcd-efgh-jkmn", "http://10.42.0.1/"} <= set(texts(svg))


def test_it_tells_guests_what_to_do_when_the_page_does_not_open(qr):
    assert "To hear it" in " ".join(texts(qr().stdout))
    Path("hotspot.toml").write_text('ssid = "Starbox-AB12"\npassword = "abcd-efgh-jkmn"')
    printed = " ".join(texts(qr().stdout))
    for advice in ("To hear it", "Android", "stay connected", "turn mobile data off"):
        assert advice in printed


def test_text_stays_text(qr):
    Path("hotspot.toml").write_text("ssid = '<b>Zoë</b> & co'\npassword = 'a;b:c\"d'", "utf-8")
    svg = qr().stdout
    assert {"<b>Zoë</b> & co", 'a;b:c"d'} <= set(texts(svg))
    assert code_for(r"WIFI:T:WPA;S:<b>Zoë</b> & co;P:a\;b\:c\"d;;") in drawn_codes(svg)


def test_a_files_name_picks_its_format(qr):
    assert qr("lid.svg").exit_code == qr("lid.HTML").exit_code == 0
    assert Path("lid.svg").read_text() == qr().stdout
    assert Path("lid.HTML").read_text() == qr("--html").stdout
    assert qr("--html").stdout.startswith("<!doctype html>")


def test_the_hotspots_address_is_the_one_in_its_profile():
    profile = Path(__file__).parents[2] / "systemd/starbox-hotspot.nmconnection"
    address = re.findall(r"address1=([\d.]+)", profile.read_text())[0]
    assert f"http://{address}/" == label.HOTSPOT_PAGE


@pytest.mark.parametrize("content", [b"ssid = 'alone'", b"not toml", b"\xff"])
def test_a_bad_hotspot_file_is_named(qr, content):
    Path("hotspot.toml").write_bytes(content)
    result = qr()
    assert result.exit_code == 1
    assert "hotspot.toml needs an ssid and a password" in result.stderr


@pytest.mark.parametrize("address", ["starbox.local", "", "http://a b/", "http://" + "a" * 9000])
def test_what_is_no_address_is_bad_usage(qr, address):
    assert qr("--address", address).exit_code == 2


def test_a_file_that_cannot_be_written_is_named(qr):
    result = qr("absent/lid.svg")
    assert result.exit_code == 1
    assert "absent/lid.svg" in result.stderr
