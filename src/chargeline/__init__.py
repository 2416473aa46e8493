"""chargeline referees a charge in Warmachine and in La Bataille."""
