"""Sheets to print: boards, horses and a rule card, and the screen that chooses among them."""
