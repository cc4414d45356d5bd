from pathlib import Path


def resources_folder() -> Path:
    """`resources/`: inside the package once it is installed, beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    beside = package.parent / "resources"
    return beside if (package.parent / "pyproject.toml").exists() else package / "resources"
