"""A person on a slow connection. An instant click on loopback hides the races that lose input."""

import socket
import threading
import time
from contextlib import contextmanager, suppress
from queue import SimpleQueue

DELAY = 0.15  # seconds, each way
PRESS = 90  # milliseconds


@contextmanager
def delayed(url):
    """The address of a proxy on loopback that holds all traffic to that server back."""
    port = int(url.rpartition(":")[2])
    with socket.create_server(("127.0.0.1", 0)) as door:
        _in_background(_accept, door, port)
        yield f"http://127.0.0.1:{door.getsockname()[1]}"


def type_into(page, label, text):
    """Replace a box's text, and stay in the box."""
    box = page.get_by_label(label, exact=True).and_(page.locator("input, textarea"))
    box.click()
    box.press("Control+a")
    box.press_sequentially(text)


def press(target):
    target.click(delay=PRESS)


def settle(page):
    """Wait until every run that is under way, or on its way, has been drawn."""
    page.wait_for_timeout(1000 * 3 * DELAY)
    page.wait_for_function(
        """performance.now() - window.heard > 500
        && document.querySelector('[data-test-script-state=notRunning]')"""
    )


def _in_background(job, *arguments):
    def quietly():
        with suppress(OSError):
            job(*arguments)

    threading.Thread(target=quietly, daemon=True).start()


def _accept(door, port):
    while True:
        near, far = door.accept()[0], socket.create_connection(("127.0.0.1", port))
        for source, target in ((near, far), (far, near)):
            target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            queue = SimpleQueue()
            _in_background(_read, source, queue)
            _in_background(_write, queue, target)


def _read(source, queue):
    try:
        while data := source.recv(2**20):
            queue.put((time.monotonic() + DELAY, data))
    finally:
        queue.put(None)


def _write(queue, target):
    with target:
        for due, data in iter(queue.get, None):
            time.sleep(max(due - time.monotonic(), 0))
            target.sendall(data)
        target.shutdown(socket.SHUT_RDWR)
