"""A smoke test in WebKit, the engine of iPhones. It needs Debian's webkit2gtk-driver and xvfb."""

import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

from hosting import ANSWER

DRIVER, XVFB = shutil.which("WebKitWebDriver"), shutil.which("Xvfb")
pytestmark = pytest.mark.skipif(not (DRIVER and XVFB), reason="no WebKitWebDriver or Xvfb")


@pytest.fixture
def webkit():
    command = [XVFB, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
            with webdriver.WebKitGTK(service=Service(DRIVER, env=environment)) as driver:
                yield driver
        finally:
            screen.terminate()


def test_a_hit_is_answered_and_a_rule_page_reads(webkit, host, site_files):
    def wait_for_injury(injury):
        script = f"return document.querySelector('{ANSWER}')?.textContent"
        WebDriverWait(webkit, 90).until(lambda _: webkit.execute_script(script) == injury)

    url = host.deploy(site_files)
    webkit.get(url + "calculator/#location=neck&damage=8&type=cut&dr=2")
    wait_for_injury("12")  # (8 − 2) × 2
    for key in ("Clear", "5"):
        webkit.find_element(By.XPATH, f"//*[@class='pad']/button[.='{key}']").click()
    wait_for_injury("6")
    webkit.get(url + "locations/skull/")
    assert "Skull" in webkit.find_element(By.TAG_NAME, "h1").text
