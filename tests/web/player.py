"""A player at the web table: only what a mouse, a finger or a keyboard can do."""

import os
from contextlib import contextmanager
from functools import cached_property

from playwright.sync_api import expect

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
PATIENCE = int(os.environ.get("CHARGELINE_TEST_PATIENCE", "30")) * 1000
expect.set_options(timeout=PATIENCE)

SETTLED = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
KEPT = """JSON.parse(localStorage[
  "chargeline.v1.table." + JSON.parse(sessionStorage["chargeline.v1.place"] ?? "{}").table
] ?? "null")"""
# The page takes two taps within 400 ms for one. Its clock jumps at each press, so no test waits.
# While `hurried` it stands still, so a double tap is one however slow the machine is.
UNHURRIED = """(() => {
  const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  let [paused, last] = [0, 0];
  addEventListener("pointerdown", () => (paused += 1000), true);
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() { return window.hurried ? last : (last = stamp.call(this) + paused); },
  });
})()"""
TRANSFER = """([text, name]) => {
  const data = new DataTransfer();
  if (name) data.items.add(new File([new Uint8Array(text)], name));
  else data.setData("text/plain", text);
  const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
  const event = name ? new DragEvent("drop", init) : new ClipboardEvent("paste", init);
  document.body.dispatchEvent(event);
}"""


def device(browser, *, phone=False, locale="en", **settings):
    settings = {**(PHONE if phone else DESKTOP), **settings}
    return browser.new_context(locale=locale, reduced_motion="reduce", **settings)


@contextmanager
def visiting(context, url, *, phone):
    """A player at the page. Any console error fails, as does a call elsewhere, which logs one."""
    player = Player(context.new_page(), phone)
    player.page.goto(url)
    yield player
    assert not player.errors, player.errors


@contextmanager
def seated(browser, url, *, phone=False, **settings):
    """A player with a browser of their own."""
    with device(browser, phone=phone, **settings) as own, visiting(own, url, phone=phone) as player:
        yield player


class Player:
    def __init__(self, page, phone):
        self.page, self.phone, self.errors = page, phone, []
        page.set_default_timeout(PATIENCE)
        page.add_init_script(UNHURRIED)
        page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.prompt = page.locator(".prompt h2")
        self.card = page.locator(".card.open")
        self.plan = page.locator(".plan")
        self.log = page.locator(".log").first
        self.panel = page.locator(".panel")
        self.dialog = page.locator("dialog")

    def settle(self):
        self.page.evaluate(SETTLED)

    def touch(self, locator):
        locator.tap() if self.phone else locator.click()
        self.settle()

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.touch(self.button(name).first)

    def unfold(self, title, within=None):
        self.touch((within or self.page).locator("summary", has_text=title).first)

    def field(self, label):
        return self.page.get_by_label(label, exact=True).locator("visible=true").first

    def type(self, label, text):
        self.field(label).fill(str(text))
        self.page.keyboard.press("Enter")
        self.settle()

    def pick(self, label, value):
        self.field(label).select_option(value)
        self.settle()

    def example(self, name):
        if self.phone:
            game = self.page.locator(f'details:has([data-example="{name}"]):not([open])')
            expect(self.page.locator(f'[data-example="{name}"]')).to_have_count(1)
            for shut in game.all():
                self.touch(shut.locator("summary"))
        self.touch(self.page.locator(f'[data-example="{name}"]'))
        expect(self.page.locator(".surface .piece").first).to_be_visible()

    def open(self, scenario):
        before = self.page.locator(".top").wait_for() or self.place["table"]
        self.paste(scenario)
        opened = "(was) => JSON.parse(sessionStorage['chargeline.v1.place']).table !== was"
        self.page.wait_for_function(opened, arg=before)
        self.settle()
        expect(self.page.locator(".surface .piece").first).to_be_visible()

    def paste(self, text):
        expect(self.page.locator(".top")).to_be_visible()
        self.page.evaluate(TRANSFER, [text, None])

    def drop(self, name, content):
        expect(self.page.locator(".top")).to_be_visible()
        self.page.evaluate(TRANSFER, [list(content), name])

    def upload(self, button, name, content, kind="text/plain"):
        with self.page.expect_file_chooser() as chooser:
            self.press(button)
        chooser.value.set_files({"name": name, "mimeType": kind, "buffer": content})

    def download(self, item):
        self.press("Menu")
        with self.page.expect_download() as coming:
            self.press(item)
        return coming.value.path().read_bytes()

    def piece(self, name):
        return self.page.locator(f'.surface [data-id="{name}"]')

    def at_piece(self, name):
        self.settle()
        box = self.piece(name).locator(".body").bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def at_inches(self, x, y):
        return self._on_screen(x, -y)

    def at_hex(self, label):
        text = self.page.locator(f'[data-hex="{label}"]')
        x, y = (int(text.get_attribute(axis)) / 100 for axis in "xy")
        return self._on_screen(x, y + 0.32)

    def _on_screen(self, x, y):
        self.settle()
        script = (
            "(world, [x, y]) => new DOMPoint(x, y).matrixTransform(world.getScreenCTM()).toJSON()"
        )
        point = self.page.locator(".world").evaluate(script, [x, y])
        return point["x"], point["y"]

    def double_tap(self, point):
        self.tap(point)
        self.page.evaluate("window.hurried = true")
        # The next prompt is drawn under the finger.
        self.wait()
        self.tap(point)
        self.page.evaluate("window.hurried = false")

    def centre(self, locator):
        self.wait()
        locator.scroll_into_view_if_needed()
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, point):
        self.page.touchscreen.tap(*point) if self.phone else self.page.mouse.click(*point)
        self.settle()

    def drag(self, start, end, drop=True):
        if self.phone:
            self._finger("touchStart", start)
            self._finger("touchMove", [(a + b) / 2 for a, b in zip(start, end, strict=True)])
        else:
            self.page.mouse.move(*start)
            self.page.mouse.down()
        self.drag_on(end)
        if drop:
            self.let_go()

    def drag_on(self, point):
        self._finger("touchMove", point) if self.phone else self.page.mouse.move(*point, steps=4)
        self.settle()

    def let_go(self):
        if self.phone:
            # A finger that lifts while moving flings, and the next tap would only stop the fling.
            self.page.wait_for_timeout(150)
            self._finger("touchEnd")
        else:
            self.page.mouse.up()
        self.settle()

    def _finger(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self._screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    @cached_property
    def _screen(self):
        return self.page.context.new_cdp_session(self.page)

    def wait(self):
        """Until every answer on the screen is up to date."""
        self.settle()
        self.page.wait_for_function("() => !document.querySelector('.thinking, [aria-busy=true]')")

    @contextmanager
    def playing(self):
        """Waits until whatever is done inside has changed the record."""
        before = self.record
        yield
        self.page.wait_for_function(f"(was) => String({KEPT}.play) !== String(was)", arg=before)
        self.settle()

    def choose(self, *steps):
        for step in steps:
            with self.playing():
                self.touch(self.page.locator(f'[data-step="{step}"]'))

    def ride(self, *hexes):
        for label in hexes:
            with self.playing():
                self.tap(self.at_hex(label))

    def roll(self, *faces):
        with self.playing():
            self.press(*(f"Rolled {face}" for face in faces))

    @property
    def table(self):
        """What the browser has autosaved."""
        self.settle()
        return self.page.wait_for_function(f"() => {KEPT}").json_value()

    @property
    def place(self):
        """What this tab would come back to after a reload."""
        self.settle()
        return self.page.evaluate("() => JSON.parse(sessionStorage['chargeline.v1.place'])")

    @property
    def record(self):
        return self.table["play"]

    def entry(self, name):
        lists = (self.table["position"].get(key, []) for key in LISTS)
        return next(one for listed in lists for one in listed if one["id"] == name)


LISTS = ("models", "units", "leaders", "terrain")
