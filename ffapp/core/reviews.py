"""The columns of a review file, which the builder reads and a learner's corrections are exported as."""

VERDICTS = ("hard", "soft", "nuance", "true", "unlike")


def review_header(language: str, native: str) -> list[str]:
    codes = sorted((language, native))
    return [
        *codes,
        "verdict",
        "flag",
        *(f"{code}_means" for code in codes),
        *(f"shared_in_{code}" for code in codes),
    ]
