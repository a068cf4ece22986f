"""The picture of the box, and what it says, which the television captions."""

from playwright.sync_api import expect


def test_the_television_captions_the_box_and_the_simulator_keeps_its_lines(room):
    tv, bench = room.tv(), room.screen("/sim", size=(1366, 768))
    for _ in range(21):
        room.box.press("right")
    said = room.box.sim()["said"]
    expect(tv.locator(".captions")).to_have_text(said[-1])
    expect(bench.locator(".said li")).to_have_text(said)
    expect(bench.locator(".said li").last).to_be_in_viewport()


def test_the_picture_of_the_box_works_by_mouse_and_keyboard_and_its_lamps_light(room):
    bench = room.screen("/sim", size=(1366, 768))
    said = bench.locator(".said")
    bench.get_by_role("button", name="right").click()
    expect(said).to_contain_text("People")
    bench.keyboard.press("ArrowLeft")
    expect(said.locator("li").last).to_have_text("Hollywood")
    bench.keyboard.press("Space")
    expect(bench.locator(".collection")).to_have_count(2)
    expect(bench.get_by_role("img", name="lamp on")).to_have_count(1)
