"""Agreeing to a phone's request on a running box."""

from tests.support.live import until


def agree_on_the_box(phone):
    """The box ignores the star until it has said the request, so this presses until it counts."""
    until(lambda: phone.view()["requests"])

    def is_agreed():
        phone.box.wait(1)
        phone.box.press("star")
        return not phone.view()["requests"]

    until(is_agreed, seconds=60)
