"""GURPS hit location and injury rules."""
