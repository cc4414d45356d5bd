"""The names that every bundle shares."""

from importlib.metadata import version
from pathlib import Path

NAME = "False Friends"
VERSION = version("ffapp")
APPLICATION_ID = "local.ffapp.FalseFriends"
"""The project has no domain. Keep this in step with linux/metainfo.xml."""
PACKAGING = Path(__file__).resolve().parent
