"""La Bataille: the cavalry charge on a hex map."""
