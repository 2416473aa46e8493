"""What both games share: dice, rulings, the step driver and the search budget."""
