import json
import subprocess
import sys

import pytest

ES_EN = ("--language", "es", "--native", "en")


def test_check_gives_json_over_the_unchanged_text(ffapp):
    text = "🎉 Hola.\r\nDos carpetas."
    code, out, err = ffapp(
        "check", "-", "--native", "en", "--format", "json", "--mode", "writing", stdin=text
    )
    result = json.loads(out)
    (flag,) = result["flags"]
    assert (code, err, result["language"], result["text"]) == (0, "", "es", text)
    assert text[flag["start"] : flag["end"]] == flag["text"] == "carpetas"
    assert (flag["lookalike"], flag["kind"], flag["replacements"][0]) == ("carpet", "hard", "alfombras")
    assert 0 < flag["risk"] < 1


def test_check_explains_to_people(ffapp):
    _, out, _ = ffapp("check", "-", *ES_EN, stdin="Hola.\nDos carpetas.")
    assert out.startswith('2:5  carpetas (hard) looks like "carpet", but means folder')
    assert out.endswith("1 hard, 0 soft.\n")


def test_the_threshold_filters(ffapp):
    def lemmas(threshold):
        arguments = "check", "-", *ES_EN, "--format", "json", "--threshold", threshold
        return {
            flag["lemma"]
            for flag in json.loads(ffapp(*arguments, stdin="El colegio y la carpeta.")[1])["flags"]
        }

    assert (lemmas("0"), lemmas("0.85")) == ({"colegio", "carpeta"}, {"carpeta"})


def test_the_wrong_language_is_never_a_bare_all_clear(ffapp):
    code, out, err = ffapp("check", "-", *ES_EN, stdin="Nous sommes très heureux aujourd'hui.")
    assert code == 0
    assert "looks like French, not Spanish" in out
    assert "looks like French, not Spanish" in err


def test_compare_answers_each_line_in_order(ffapp):
    lines = '\ufeffcarpetas\tcarpet\r\n\r\n"nación"\t"nation"\ta remark\r\nzzxq\tnation\r\n'
    _, out, _ = ffapp("compare", "-", *ES_EN, "--format", "json", stdin=lines)
    assert [answer["verdict"] for answer in json.loads(out)] == ["hard", "unknown", "true", "unknown"]


def test_words_can_be_arguments_or_a_file(ffapp, tmp_path):
    (path := tmp_path / "words.txt").write_text("éxitos\nzzxq\n", "utf-16")
    assert ffapp("lookup", path, *ES_EN) == ffapp("lookup", "éxitos", "zzxq", *ES_EN)
    assert ffapp("lookup", "éxitos", *ES_EN)[1].startswith("éxitos (éxito): success")
    assert ffapp("compare", "éxito", "exit", *ES_EN)[1].startswith("éxito / exit: hard")


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (("check", "missing.txt", *ES_EN), "", "missing.txt"),
        (("lookup", "missing.txt", *ES_EN), "", "missing.txt"),
        (("check", "-", "--language", "es", "--native", "es"), "", "both Spanish"),
        (("check", "-", "--language", "de", "--native", "es"), "", "'de'"),
        (("check", "-", *ES_EN, "--threshold", "1.5"), "", "0 to 1"),
        (("check", "-", *ES_EN), b"\xe9xito", "not UTF-8"),
        (("check", "-", "--native", "en"), "This is plainly my own language.", "your own language"),
        (("compare", "-", *ES_EN), "carpeta carpet", "line 1"),
        (("compare", "carpeta", *ES_EN), "", "look-alike"),
        (("chekc",), "", "chekc"),
    ],
)
def test_bad_input_exits_2_with_one_line(ffapp, arguments, stdin, cause):
    code, out, err = ffapp(*arguments, stdin=stdin)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_the_verbs_never_load_qt():
    call = [sys.executable, "-X", "importtime", "-m", "ffapp", "check", "-", *ES_EN]
    done = subprocess.run(call, input="Dos carpetas.", capture_output=True, text=True, check=True)
    assert "ffapp.core.checker" in done.stderr
    assert "PySide6" not in done.stderr
