"""Where to charge and where to place: the search behind `plan`, `odds --by` and `place auto`."""
