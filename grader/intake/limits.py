"""How much a hand-in may hold. Each figure is well above real homework; docs/intake.md lists them."""

MB = 1024 * 1024

FILE_BYTES = 100 * MB
HAND_IN_BYTES = 300 * MB  # archives count along with what comes out of them
HAND_IN_FILES = 5_000  # clutter apart
ARCHIVE_ENTRIES = 100_000  # clutter included: a zipped virtual environment has tens of thousands
ARCHIVE_NESTING = 4
FOLDER_NESTING = 30
NAME_BYTES = 255
SIBLING_BYTES = 20 * MB  # a file that is brought along from beside a single notebook or script

SOURCE_CHARACTERS = 2_000_000  # code and Markdown of one program, without saved outputs and pasted pictures
PROGRAMS = 200
DOCUMENT_CHARACTERS = 500_000
DOCUMENT_PAGES = 200
DOCUMENT_SECONDS = 30  # for all of a student's PDF and Word files together
DOCUMENT_MEMORY = 1024 * MB

TABLE_BYTES = 200 * MB
