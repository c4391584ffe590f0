"""Ways to spoil a sound JSON message."""

MALFORMED = (
    b"",
    b"{",
    b"[]",
    b"null",
    b"\xff\xfe{\x00}\x00",
    b'{"a":' * 150,
    b"[" * 900,
    b'{"id": ' + b"9" * 900 + b', "no such field": NaN}',
)
ODD_TEXTS = (
    "",
    " ",
    "\x00",
    "a\r\nb: c",
    "../../wordtower.sqlite3",
    "'; DROP TABLE pupils; --",
    "<b>{0}%s</b>",
    "\ud800",
    "ß\u0301\u202e\U0001f600İ",
    "(*[",
    "²",
    "x" * 900,
)
ODD_NUMBERS = (-1, 0, 10**6, 2**31, 2**63, -(2**63) - 1, 10**40)

_OTHER_TYPES = {
    str: (7, True, ["x"], {"x": 1}),
    int: ("x", 1.5, float("inf"), [1], {}),
    bool: ("x", 2, []),
    list: ("x", 7, {"x": 1}),
    dict: ("x", 7, [1]),
}


def wrongly_typed(value):
    """Each has one part of the wrong type, or a field too many. All must be refused."""
    extra = [{**value, "no such field": 1}] if isinstance(value, dict) else []
    return [*extra, *_with_one_part(value, lambda part: _OTHER_TYPES.get(type(part), ()))]


def oddly_valued(value):
    """Each has one part that is of the right type, but extreme, or missing. None may do harm."""

    def odd(part):
        if isinstance(part, dict):
            return [{key: part[key] for key in part if key != gone} for gone in part]
        if isinstance(part, list):
            return [], part * 70
        return (None, *{str: ODD_TEXTS, int: ODD_NUMBERS}.get(type(part), ()))

    return list(_with_one_part(value, odd))


def oversized(value):
    """Each has one text or list that is far longer than any page would send."""

    def longer(part):
        if isinstance(part, str):
            return ["x" * 500_000]
        return [part * 20_000] if isinstance(part, list) and part else []

    return list(_with_one_part(value, longer))


def _with_one_part(value, replacements):
    yield from replacements(value)
    if isinstance(value, dict):
        for key, part in value.items():
            yield from ({**value, key: new} for new in _with_one_part(part, replacements))
    elif isinstance(value, list) and value:
        yield from ([new, *value[1:]] for new in _with_one_part(value[0], replacements))
