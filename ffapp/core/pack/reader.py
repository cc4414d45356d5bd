"""A whole pack, each part loaded when it is first needed."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

from ffapp.core.pack.files import PackFiles
from ffapp.core.pack.forms import Forms
from ffapp.core.pack.lexicon import Lexicon
from ffapp.core.pack.table import Table, two_columns
from ffapp.core.pack.words import Words
from ffapp.core.resources import resources_folder

if TYPE_CHECKING:
    from ffapp.core.pack.links import Links
    from ffapp.core.pack.vectors import Vectors

Part = TypeVar("Part")


class Pack:
    """Threads may share one: its parts never change, and at worst one is loaded twice."""

    def __init__(self, folder: Path) -> None:
        self.files = PackFiles(folder)
        self._parts: dict[object, object] = {}

    def part(self, key: object, load: Callable[[], Part]) -> Part:
        if key not in self._parts:
            self._parts[key] = load()
        return cast(Part, self._parts[key])

    def words(self, code: str) -> Words:
        return self.part(("words", code), lambda: Words(self.files.text(f"{code}/words.tsv.gz")))

    def forms(self, code: str) -> Forms:
        names = f"{code}/stems.tsv.gz", f"{code}/paradigms.json.gz"
        return self.part(("forms", code), lambda: Forms(*map(self.files.text, names)))

    def digests(self, code: str) -> dict[str, str]:
        name = f"{code}/digests.tsv.gz"
        return self.part(name, lambda: two_columns(self.files.text(name)))

    def phrases(self, code: str) -> Table:
        return self._table(f"{code}/phrases.tsv.gz")

    def common_forms(self) -> Table:
        return self._table("common-forms.tsv.gz")

    def lexicon(self, language: str, native: str, reviews: bool = True) -> Lexicon:
        name = f"{language}/lexicon-{native}.tsv.gz"
        return self.part((name, reviews), lambda: Lexicon(self.files.text(name), reviews))

    def coefficients(self) -> Any:
        return self.part("coefficients", lambda: json.loads(self.files.text("coefficients.json")))

    def links(self, language: str, target: str) -> "Links":
        from ffapp.core.pack.links import Links

        name = f"{language}/translations-{target}.npz"
        return self.part(name, lambda: Links(self.files.arrays(name)))

    def vectors(self, code: str) -> "Vectors":
        from ffapp.core.pack.vectors import Vectors

        return self.part(("vectors", code), lambda: Vectors(self.files, code))

    def _table(self, name: str) -> Table:
        return self.part(name, lambda: Table(self.files.text(name)))


@cache
def bundled_pack() -> Pack:
    return Pack(resources_folder() / "pack")
