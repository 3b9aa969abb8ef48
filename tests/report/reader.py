"""Opens a report in a real browser."""

from urllib.parse import urlencode

DESKTOP, PHONE = {"width": 1280, "height": 900}, {"width": 360, "height": 740}


class Reader:
    """`errors` collects console messages, exceptions, dialogs and network requests."""

    def __init__(self, page):
        self.page, self.errors, self.loaded_urls = page, [], []
        page.on("console", lambda message: self.errors.append(message.text))
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("dialog", lambda dialog: (self.errors.append(dialog.message), dialog.dismiss()))
        page.on("request", self._record_request)

    def _record_request(self, request):
        is_local = request.url.startswith(("file:", "data:"))
        (self.loaded_urls if is_local else self.errors).append(request.url)

    def open(self, index, page="home", lang="en", **values):
        url = f"{index.as_uri()}#{urlencode({'lang': lang, 'page': page, **values})}"
        if self.page.url != url:
            self.page.evaluate("document.body.ariaBusy = 'true'")
            self.page.goto(url)
        return self.wait_until_idle()

    def wait_until_idle(self):
        self.page.locator("body[aria-busy=false]:not(:has([aria-busy=true]))").wait_for()
        return self.page

    def get_text(self, selector="main"):
        return self.wait_until_idle().locator(selector).text_content()

    def get_column(self, selector, number):
        cells = self.wait_until_idle().locator(f"{selector} tbody td:nth-child({number})")
        return cells.all_text_contents()

    def measure_overflow(self):
        return self.page.evaluate("document.documentElement.scrollWidth - innerWidth")
