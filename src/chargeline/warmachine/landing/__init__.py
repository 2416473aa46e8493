"""Where a charge can end, and where its troopers then go."""
