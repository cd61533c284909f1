"""What every game shares: chance, sticks, errors and wording."""
