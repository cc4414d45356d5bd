import json
import subprocess
import sys

from ffapp.core import check


def test_a_book_that_two_processes_share_has_the_flags_of_one(tmp_path):
    text = "".join(f"La carpeta {number} fue un éxito, y ella asistió.\n" for number in range(3000))
    (book := tmp_path / "book.txt").write_text(text, "utf-8")
    command = [sys.executable, "-m", "ffapp", "check", book, "--native", "en", "--format", "json"]
    done = subprocess.run([*command, "--mode", "writing"], capture_output=True, check=True)
    assert [(flag["start"], flag["replacements"]) for flag in json.loads(done.stdout)["flags"]] == [
        (flag.start, [replacement.text for replacement in flag.replacements])
        for flag in check(text, native="en", mode="writing").above()
    ]


def test_work_that_fails_in_the_second_process_raises_in_the_first():
    script = "from ffapp.cli.forking import forked_map; forked_map(lambda number: 1 / number, [0, 1])"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("ZeroDivisionError")) == (1, 1)
