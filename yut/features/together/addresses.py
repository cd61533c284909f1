"""Together's routes."""

HOW_MANY = "#/together"
OPTIONS = "#/together/options"
TABLE = "#/together/play"
