"""Limits on input, set well above real use. Past one, kbtools refuses at once."""

MEGABYTE = 1_000_000

MAX_FILE_BYTES = 200 * MEGABYTE
"""A source file or table, after decompression."""

MAX_DOCUMENT_BYTES = 10 * MEGABYTE
"""One JSON document, or one line of JSON lines. A JSON lines file may be of any length."""

MAX_WORKBOOK_BYTES = 50 * MEGABYTE
"""An .xlsx file after decompression, pictures aside. A .docx has a document's limit."""

MAX_WORKBOOK_CELLS = 5_000_000
"""The cells of an .xlsx file, with the empty ones before and between those that are filled."""

MAX_YAML_BYTES = 1 * MEGABYTE
"""A YAML or TOML file, whose parsers are much slower than JSON's."""

MAX_NESTING = 50
"""Levels of YAML or JSON."""

MAX_YAML_NODES = 200_000
"""Values in a YAML document once its aliases are expanded."""

MAX_TEXT_CHARACTERS = 200_000
"""The prose of one case."""

MAX_CASE_FINDINGS = 10_000
"""The findings that one case lists."""

MAX_TRIALS = 10_000_000
"""A sampler's trials for one case."""

MAX_WORDINGS = 1_000
"""The wordings that the braces of one synonym expand to."""
