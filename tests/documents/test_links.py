"""Every link in these documents leads to the test's own listener on loopback, or to its own file."""

import json
import socketserver
import subprocess
import sys
import threading

import pytest

# Python's audit hook sees a look-up or an attempt from Python; the listener sees native code too.
WATCHED = """
import atexit, sys
attempts = []
sys.addaudithook(lambda event, _: event.startswith("socket.") and attempts.append(event))
atexit.register(lambda: print(*attempts, end="", file=sys.stderr))
"""
CHECK = """
from ffapp.cli.main import main
for path in sys.argv[1:]:
    for format in "json", "csv", "html", "apkg":
        output = ["--output", f"{path}.out"] * (format != "json")
        assert main(["check", path, "--language", "es", "--native", "en", "--format", format, *output]) == 0
"""
FOLLOW = """
import re, urllib.request
link = re.search(r'src="(.*?)"', open(sys.argv[1]).read())[1]
urllib.request.build_opener(urllib.request.ProxyHandler({})).open(link)
"""


@pytest.fixture
def listener():
    visits = []

    class Visit(socketserver.BaseRequestHandler):
        def handle(self):
            visits.append(self.request.recv(4096))
            self.request.sendall(b"HTTP/1.0 200 OK\r\n\r\najeno")

    with socketserver.TCPServer(("127.0.0.1", 0), Visit) as server:
        thread = threading.Thread(target=server.serve_forever, args=[0.01])
        thread.start()
        yield f"http://127.0.0.1:{server.server_address[1]}/x", visits
        server.shutdown()
        thread.join()


@pytest.fixture
def documents(listener, tmp_path, archive, epub, pdf):
    url, _ = listener
    (other := tmp_path / "other.txt").write_text("ajeno")
    entities = f'<!ENTITY far SYSTEM "{url}"><!ENTITY near SYSTEM "{other.as_uri()}">'
    entities += f'<!ENTITY % more SYSTEM "{url}">%more;'
    prolog = f'<?xml-stylesheet href="{url}"?><!DOCTYPE a SYSTEM "{url}" [{entities}]>'
    include = f'<include xmlns="http://www.w3.org/2001/XInclude" href="{url}"/>'
    page = (
        f'<img src="{url}"><link rel="stylesheet" href="{url}"><style>@import "{url}";</style>'
        f'<meta http-equiv="refresh" content="0;{url}"><script src="{url}"></script>'
        f'<iframe src="{url}"></iframe><object data="{url}"></object><p>carpeta</p>'
    )
    cue = f'00:00:01.000 --> 00:00:02.000\n<img src="{url}">carpeta'
    texts = {
        "a.html": f'<!DOCTYPE html SYSTEM "{url}">{page}',
        "a.md": f"![]({url})\n\n{page}",
        "a.srt": f"1\n{cue}",
        "a.vtt": f"WEBVTT\n\nSTYLE\n::cue {{ background: url({url}) }}\n\n{cue}",
    }
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    letter = {
        "word/document.xml": f"{prolog}<document><p><t>carpeta&far;&near;</t>{include}</p></document>",
        "word/_rels/document.xml.rels": f'<Relationship Target="{url}" TargetMode="External"/>',
    }
    container = f'{prolog}<container>&far;{include}<rootfile full-path="book/book.opf"/></container>'
    book = epub([page], {"META-INF/container.xml": container}, f'<item href="{url}" properties="nav"/>')
    actions = (
        f"/OpenAction<</S/URI/URI({url})/Next[<</S/SubmitForm/F<</FS/URL/F({url})>>>>"
        f"<</S/GoToR/F<</FS/URL/F({url})>>/D[0/Fit]>><</S/JavaScript/JS(app.launchURL('{url}'))>>]>>"
    )
    paper = pdf([[(700, "carpeta")]])
    paper.write_bytes(paper.read_bytes().replace(b"/Type/Catalog", b"/Type/Catalog" + actions.encode()))
    return [*(tmp_path / name for name in texts), archive("a.docx", letter), book, paper]


def watch(script, *paths):
    command = [sys.executable, "-c", WATCHED + script, *paths]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)


def test_nothing_that_a_document_links_to_is_opened(listener, documents):
    done = watch(CHECK, *documents)
    assert (listener[1], done.stderr) == ([], "")
    assert [json.loads(line)["text"] for line in done.stdout.splitlines()] == ["carpeta"] * len(documents)


def test_a_program_that_followed_a_link_would_be_seen(listener, documents):
    assert "socket.connect" in watch(FOLLOW, documents[0]).stderr
    assert [visit[:6] for visit in listener[1]] == [b"GET /x"]
