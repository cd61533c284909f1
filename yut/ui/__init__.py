"""State in, HTML and SVG text out. It decides no rule and touches no browser."""
