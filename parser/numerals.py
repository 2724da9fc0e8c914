"""Roman numerals."""

_VALUES = {"M": 1000, "CM": 900, "D": 500, "CD": 400, "C": 100, "XC": 90, "L": 50, "XL": 40}
_VALUES |= {"X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1}


def roman_numeral(number: int) -> str:
    written = ""
    for letters, value in _VALUES.items():
        times, number = divmod(number, value)
        written += letters * times
    return written
