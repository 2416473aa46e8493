"""Warmachine MkIV: discs on a table, measured in inches."""
