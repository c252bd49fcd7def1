"""Firefox and WebKit, driven by Selenium. tools/provide.py installs them."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver

from tools.provide import find_firefox, find_geckodriver


@contextmanager
def firefox():
    program, driver = find_firefox(), find_geckodriver()
    if not (program and driver):
        pytest.skip("Firefox and geckodriver are not both installed")
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("--headless")
    # The server is reached by its address, and Firefox has nobody else to call.
    options.set_preference("network.dns.disabled", True)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        yield browser


@contextmanager
def webkit():
    driver = shutil.which("WebKitWebDriver")
    if not (driver and shutil.which("Xvfb")):
        pytest.skip("WebKitWebDriver and Xvfb are not both installed")
    with virtual_screen() as display:
        # Painting in plain software costs a fraction of emulating a graphics card.
        settings = {
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        service = webdriver.WebKitGTKService(driver, env=os.environ | settings)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
            yield browser


@contextmanager
def virtual_screen():
    """Gives the name of a free X display, once it accepts connections."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()
