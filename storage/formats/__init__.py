"""The released formats of a row, and the upgrades from each to today's."""

FORMAT_VERSION = 2


def upgraded(content: bytes, version: int) -> bytes:
    """A row's content as today's format has it. Rows never change, so this is done at each read."""
    if version == 1:
        from wikiparsed.storage.formats.upgrade1 import upgrade

        return upgrade(content)
    return content
