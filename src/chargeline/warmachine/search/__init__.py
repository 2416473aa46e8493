"""The searches for the best run and for safety. None of them names an ability.

`landing` finds where a charge can end and where its troopers go. `reach` bounds what a side could
attack in a whole turn. `plan` builds runs from both, and `threat` asks for the enemy's.
"""
