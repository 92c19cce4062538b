"""Players in Firefox and WebKitGTK, which Playwright cannot drive as Debian builds them."""

import json
import os
import subprocess
import time
from pathlib import Path

from marionette_driver import errors
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.browser.party import PATIENCE_MS
from tests.browser.servers import Service, free_port

# A control that has only just appeared ignores a tap, which then never reaches the document.
_NOTE_IF_IGNORED = """window.isIgnored = true;
    document.addEventListener("click", () => (window.isIgnored = false), {capture: true, once: true});"""
_WATCH_FOR_FAULTS = """
window.faults = [];
addEventListener("error", ({message}) => faults.push(message));
addEventListener("unhandledrejection", ({reason}) => faults.push(String(reason)));
const report = console.error;
console.error = (...words) => { faults.push(words.join(" ")); report(...words); };
"""
_FIND = """
const [selector, name] = arguments;
const nameOf = (e) => (e.getAttribute("aria-label") ?? e.labels?.[0]?.textContent ?? e.textContent).trim();
const found = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)]
    .find((e) => (name === null || nameOf(e) === name) && e.getAttribute("aria-disabled") !== "true");
found?.scrollIntoView({block: "center"});
return found ?? null;
"""


class DrivenPlayer:
    """The part of `Player` that a short game needs, with real clicks, keys and pointer moves."""

    def __init__(self, name, driver):
        self.name = name
        self._driver = driver

    def eventually(self, attempt, wanted):
        deadline, problem = time.monotonic() + PATIENCE_MS / 1000, None
        while time.monotonic() < deadline:
            try:
                if result := attempt():
                    return result
            except (errors.MarionetteException, WebDriverException) as error:
                problem = error  # such as an element that is still sliding in
            time.sleep(0.1)
        shown = self.evaluate("document.body.innerText")
        raise AssertionError(f"{self.name} never found {wanted}: {shown!r} {self.faults()} {problem}")

    def evaluate(self, expression):
        return self._script("return " + expression)

    def faults(self):
        return self.evaluate("window.faults ?? []")

    def open(self, url):
        self._go(url)
        self._script(_WATCH_FOR_FAULTS)

    def find(self, selector, name=None):
        return self.eventually(lambda: self._script(_FIND, selector, name), (selector, name))

    def click(self, selector, name=None):
        def attempt():
            element = self._script(_FIND, selector, name)
            if element is None:
                return False
            self._script(_NOTE_IF_IGNORED)
            element.click()
            return not self.evaluate("window.isIgnored === true")

        self.eventually(attempt, (selector, name))

    def fill(self, label, text):
        box = self.find("input, textarea", label)
        box.clear()
        box.send_keys(text)

    def value(self, label):
        return self.find("input", label).get_property("value")

    def press(self, name):
        self.click("button", name)

    def pick(self, label, group=None):
        if group and not self.evaluate("document.querySelector('details[open]') !== null"):
            self.click("summary")
        self.click("input[type=radio]", label)

    def sees(self, *screens):
        def screen():
            name = self.evaluate("document.querySelector('main').dataset.screen")
            return name in screens and name

        return self.eventually(screen, screens)

    def reads(self, text):
        self.eventually(lambda: text in self.evaluate("document.body.textContent"), text)

    def text_of(self, selector):
        return self.find(selector).get_property("textContent")

    def enter(self, url, button="Join"):
        self.open(url)
        self.fill("Your name", self.name)
        self.press(button)

    def take_turn(self, screen):
        self.sees(screen)
        if screen == "choose":
            options = "[aria-label='Choose a prompt'] button"
            text = self.find(options).get_property("innerText").strip()
            self.click(options)
            return text
        if screen == "draw":
            text = self.find("[data-prompt]").get_property("innerText").strip()
            self.find("[aria-label='Drawing area']")
            box = self.evaluate(
                "document.querySelector('[aria-label=\"Drawing area\"]').getBoundingClientRect().toJSON()"
            )
            shares = ((0.3, 0.3), (0.7, 0.4), (0.5, 0.8), (0.3, 0.35))
            self._drag(
                [(int(box["x"] + x * box["width"]), int(box["y"] + y * box["height"])) for x, y in shares]
            )
        else:
            text = f"{self.name} sees a wobbly shape"
            self.fill("Your description", text)
        self.press("Done")
        return text


class Firefox(DrivenPlayer):
    def __init__(self, name, profile):
        profile.mkdir()

        def command(port):
            settings = {"marionette.port": port}
            lines = [f"user_pref({json.dumps(key)}, {json.dumps(value)});" for key, value in settings.items()]
            (profile / "user.js").write_text("\n".join(lines))
            return [
                "env",
                f"HOME={profile}",
                "firefox-esr",
                "--headless",
                "--marionette",
                "--profile",
                profile,
            ]

        self._process = Service(command)
        super().__init__(name, Marionette("127.0.0.1", port=self._process.port))
        self._driver.start_session()

    def close(self):
        self._driver.delete_session()
        self._process.stop()

    def _go(self, url):
        self._driver.navigate(url)

    def _script(self, source, *arguments):
        return self._driver.execute_script(source, arguments, sandbox=None)

    def _drag(self, points):
        mouse = self._driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(*points[0]).pointer_down()
        for point in points[1:]:
            mouse.pointer_move(*point, duration=30)
        mouse.pointer_up().perform()


class WebKit(DrivenPlayer):
    def __init__(self, name, home):
        home.mkdir()
        self._screen = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1000x24"],
            stdout=subprocess.PIPE,
            text=True,
        )
        display = self._screen.stdout.readline().strip()
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
        options.add_argument("--automation")
        service = webdriver.WebKitGTKService(
            "/usr/bin/WebKitWebDriver",
            port=free_port(),
            env={"PATH": os.environ["PATH"], "HOME": str(home), "DISPLAY": ":" + display},
        )
        super().__init__(name, webdriver.WebKitGTK(options=options, service=service))

    def close(self):
        self._driver.quit()
        self._screen.terminate()
        self._screen.communicate()

    def _go(self, url):
        self._driver.get(url)

    def _script(self, source, *arguments):
        return self._driver.execute_script(source, *arguments)

    def _drag(self, points):
        actions = ActionBuilder(self._driver, duration=30)
        actions.pointer_action.move_to_location(*points[0]).pointer_down()
        for point in points[1:]:
            actions.pointer_action.move_to_location(*point)
        actions.pointer_action.pointer_up()
        actions.perform()
