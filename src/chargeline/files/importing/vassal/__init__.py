"""Saved games of VASSAL, whose source is the specification of both its formats."""
