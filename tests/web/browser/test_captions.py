"""What the box says can be read: as captions on the television, and whole on the simulator."""

from playwright.sync_api import expect


def test_the_television_captions_the_box_and_the_simulator_keeps_its_lines(room):
    tv, bench = room.tv(), room.screen("/sim", size=(1366, 768))
    for _ in range(21):
        room.box.press("right")
    said = room.box.sim()["said"]
    expect(tv.locator(".captions")).to_have_text(said[-1])
    expect(bench.locator(".said li")).to_have_text(said)
    expect(bench.locator(".said li").last).to_be_in_viewport()
