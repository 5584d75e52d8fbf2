"""The installed package's version, which `hatch_version.py` chooses. No list depends on it."""


def installed_version() -> str:
    from importlib.metadata import PackageNotFoundError, version  # slow to import

    try:
        return version("wordsieve")
    except PackageNotFoundError:
        return "unknown"
