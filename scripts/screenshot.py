"""Takes the README's picture of the preview: `python scripts/screenshot.py`. It needs Playwright and a Chromium."""

import io
import re
import shutil
import subprocess
import sys
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

TARGET = Path(__file__).resolve().parent.parent / "docs" / "images" / "preview.png"
MOST_BYTES = 400_000


def screenshot(address: str) -> bytes:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-lcd-text"])
        page = browser.new_page(viewport={"width": 1440, "height": 900}, reduced_motion="reduce")
        page.goto(address)
        page.get_by_label("Group by").select_option("kind")
        page.get_by_label("Of these").select_option("Rock")
        page.get_by_label("One more red Rock").click()
        expect(page.locator("#chance-was")).to_be_visible()
        page.get_by_role("heading", name="Action").evaluate("heading => heading.scrollIntoView()")
        page.mouse.move(0, 0)
        page.wait_for_timeout(3000)  # for the pictures that have come into view
        return page.screenshot()


def main() -> None:
    command = [sys.executable, "-m", "cardgen", "preview", "shifumi", "--paper", "a4", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline() if server.stdout else "")
            taken = screenshot(address[0]) if address else sys.exit("the preview did not start")
        finally:
            server.terminate()
    packed = io.BytesIO()
    image = Image.open(io.BytesIO(taken)).convert("RGB")
    image.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2).save(packed, "PNG", optimize=True)
    if packed.tell() > MOST_BYTES:
        sys.exit(f"the picture has {packed.tell():,} bytes, and may have {MOST_BYTES:,}")
    TARGET.parent.mkdir(exist_ok=True)
    TARGET.write_bytes(packed.getvalue())
    print(f"{TARGET}: {packed.tell():,} bytes")


if __name__ == "__main__":
    main()
