"""The board and its pieces, in each rule set's own dress."""
