"""Reading a list of people or teams, as it is typed, pasted or saved by a spreadsheet."""
