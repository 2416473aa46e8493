"""The searches for the best run and for safety. None of them names an ability.

`reach` bounds what a side could attack in a whole turn, and `ceiling` the damage that it could do.
`plan` builds runs, and `threat` asks for the enemy's.
"""
