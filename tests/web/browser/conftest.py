import pytest

from tests.support.room import Room


@pytest.fixture
def make_room(chromium, make_live):
    rooms = []

    def make(*arguments, delay_ms=0, **options):
        rooms.append(Room(chromium, make_live(*arguments, **options).start(), delay_ms))
        return rooms[-1]

    yield make
    for room in rooms:
        for context in room.contexts:
            context.close()
        assert room.errors == []


@pytest.fixture
def room(make_room):
    return make_room()
