"""The base of the small objects that live only while a page is parsed."""

from msgspec import Struct


class Light(Struct, gc=False):
    """A compiled module drops the keywords of a class of its own, but a subclass inherits these."""
