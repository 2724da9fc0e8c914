"""Templates that show images with captions."""

from wikiparsed.parser.builtins.call import BuiltinCall
from wikiparsed.parser.builtins.tables import numbered_fields
from wikiparsed.parser.titles import FILE

_IMAGE_ENDINGS = (".jpg", ".jpeg", ".png", ".svg", ".gif", ".tif", ".tiff", ".webp", ".webm", ".ogv", ".pdf")


def image(call: BuiltinCall, name: str, caption: str) -> str:
    """The name may have its namespace prefix or not."""
    title = call.wiki.titles.parse(name, FILE) if name else None
    return f"[[{title.full}|thumb|{caption}]]" if title and title.ns == FILE else ""


def numbered(call: BuiltinCall, name_field: str, caption_field: str, footer: str) -> str:
    """`image1`, `caption1`... A caption for the whole set goes with the last image."""
    records = [record for record in numbered_fields(call).values() if name_field in record]
    captions = [record.get(caption_field, "") for record in records]
    if records and footer:
        captions[-1] = f"{captions[-1]} {footer}".lstrip()
    return "".join(
        [image(call, record[name_field], text) for record, text in zip(records, captions, strict=True)]
    )


def gallery(call: BuiltinCall) -> str:
    """Each file name may be followed by its caption."""
    found: list[list[str]] = []
    for item in call.items():
        if item.lower().endswith(_IMAGE_ENDINGS):
            found.append([item, ""])
        elif found:
            found[-1][1] = item
    return "".join([image(call, name, caption) for name, caption in found])


def montage(call: BuiltinCall, caption: str) -> str:
    """Every named argument that is a file, with one caption after the last."""
    names = [value for value in call.args.values() if value.lower().endswith(_IMAGE_ENDINGS)]
    return "".join(
        [image(call, name, caption * (place == len(names))) for place, name in enumerate(names, 1)]
    )
