"""Chromium at a phone's size, with a finger."""

import os
import re
import shutil
import tempfile
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.wait import WebDriverWait

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync"]


def program(name):
    if not (path := shutil.which(name)):
        raise FileNotFoundError(f"{name} is not on PATH; tests/run installs it")
    return path


class Phone:
    def __init__(self, width=390, height=844, pixel_ratio=1, calm=True):
        self.scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.downloads = Path(self.scratch.name, "downloads")
        options = webdriver.ChromeOptions()
        options.binary_location = program("chromium")
        for flag in [*FLAGS, f"--user-data-dir={self.scratch.name}/profile", *["--no-sandbox"] * (os.geteuid() == 0)]:
            options.add_argument(flag)
        metrics = {"width": width, "height": height, "pixelRatio": pixel_ratio, "touch": True}
        options.add_experimental_option("mobileEmulation", {"deviceMetrics": metrics})
        options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
        self.driver = webdriver.Chrome(service=Service(program("chromedriver")), options=options)
        self.send("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.downloads))
        if calm:
            self.send("Emulation.setEmulatedMedia", features=[{"name": "prefers-reduced-motion", "value": "reduce"}])

    def quit(self):
        self.driver.quit()
        self.scratch.cleanup()

    def send(self, command, **arguments):
        return self.driver.execute_cdp_cmd(command, arguments)

    def wait(self, condition):
        return WebDriverWait(self.driver, 60, poll_frequency=0.05).until(lambda _: condition())

    def has(self, selector):
        return self.driver.execute_script("return document.querySelector(arguments[0]) !== null", selector)

    def wait_for(self, selector):
        self.wait(lambda: self.has(selector))

    def text(self, selector):
        return self.driver.execute_script("return document.querySelector(arguments[0]).textContent", selector)

    def complaints(self):
        """Errors of the script, and whatever the Content-Security-Policy has stopped."""
        return [entry["message"] for entry in self.driver.get_log("browser")]

    def open(self, page):
        self.driver.get(Path(page).as_uri())
        self.wait(lambda: self.has("#intro[open]") or "cannot" in self.text("#splash"))
        if not self.has("#intro[open]"):
            raise AssertionError(self.text("#splash"))

    def begin(self):
        self.tap("#play")
        self.wait_for('#board[aria-busy="false"]')

    def box(self, selector):
        return self.driver.execute_script("""const element = document.querySelector(arguments[0]);
            for (const opening of element.closest("dialog")?.getAnimations() ?? []) opening.finish();
            element.scrollIntoView({block: "nearest"});
            return element.getBoundingClientRect().toJSON()""", selector)

    def touch(self, *points):
        for index, (x, y) in enumerate(points):
            self.send("Input.dispatchTouchEvent", type="touchMove" if index else "touchStart",
                      touchPoints=[{"x": x, "y": y}])
        self.send("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def tap(self, selector):
        """Returns once the browser has made a click of it."""
        box = self.box(selector)
        self.driver.execute_script("""window.clicked = false;
            addEventListener("click", () => window.clicked = true, {once: true, capture: true})""")
        self.touch((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
        self.wait(lambda: self.driver.execute_script("return window.clicked"))

    def points(self, move):
        box = self.box("#board")
        cell = self.driver.execute_script("return parseFloat(board.style.getPropertyValue('--cell'))")
        return [(box["x"] + (int(column) + 0.5) * cell, box["y"] + (int(row) + 0.5) * cell)
                for row, column in re.findall(r"(\d+),(\d+)", move)]

    def start_move(self, move, swipes=True):
        if skill := re.fullmatch(r"skill:(\d+)@?(\d*)", move):
            self.tap(f"#hero-{skill[1]}")
            if self.has(".target"):
                self.tap(f"#{'enemy' if self.has('.enemy.target') else 'hero'}-{skill[2] or 0}")
        elif swipes:
            self.touch(*self.points(move))
        else:
            for point in self.points(move):
                self.touch(point)

    def play(self, move, swipes=True):
        self.start_move(move, swipes)
        self.wait_for('#board[aria-busy="false"]')

    def save_results(self):
        """From the open menu."""
        shutil.rmtree(self.downloads, ignore_errors=True)
        self.tap("#save")
        (file,) = self.wait(lambda: list(self.downloads.glob("*.json")))
        return file
