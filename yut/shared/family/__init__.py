"""The people who play round this screen, and their house rules."""
