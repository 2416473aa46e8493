"""One step to a file: how it is read and written, when it is refused, and the tasks that it starts.

`contact`, `rout`, `casualties` and `revise` hold the tasks that several steps lead to.
"""
