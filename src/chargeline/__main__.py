"""`python -m chargeline`."""

from chargeline.cli import main

main()
