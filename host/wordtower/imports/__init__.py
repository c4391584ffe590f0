"""Turns teachers' files into words and names."""

MAX_FILE_BYTES = 5 * 2**20  # a Word file with a few pictures
MAX_UNPACKED_BYTES = 20 * 2**20
MAX_TEXT_BYTES = 2**20
MAX_LINES = 50_000
MAX_CELLS = 200_000
MAX_COLUMNS = 2_000  # judging each column against the others takes time as their square
MAX_WORDS = 20_000
MAX_PUPILS = 2_000
MAX_PAGES = 100
