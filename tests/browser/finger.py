"""Touches that Chromium itself turns into taps, scrolls and pointer events."""

import time


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Finger:
    """Its touches bear their own times, so a swipe is as quick on a busy machine."""

    def __init__(self, player):
        self._session = player.context.new_cdp_session(player.page)
        self._at, self._time = (0, 0), 0

    def down(self, point):
        self._at, self._time = point, max(self._time, time.time())
        self._touch("touchStart", 0)

    def move(self, point, steps=5):
        (x, y), (to_x, to_y) = self._at, point
        for step in range(1, steps + 1):
            self._at = x + (to_x - x) * step / steps, y + (to_y - y) * step / steps
            self._touch("touchMove", 0.016)

    def up(self, after=0.01):
        self._touch("touchEnd", after)

    def swipe(self, start, end):
        self.down(start)
        self.move(end)
        self.up()

    def drag(self, start, end):
        self.down(start)
        self.move(end)
        self.up(after=0.15)

    def _touch(self, kind, after):
        self._time += after
        points = [] if kind == "touchEnd" else [{"x": self._at[0], "y": self._at[1]}]
        touch = {"type": kind, "touchPoints": points, "timestamp": self._time}
        self._session.send("Input.dispatchTouchEvent", touch)
