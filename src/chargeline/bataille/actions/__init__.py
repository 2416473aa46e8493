"""The steps of a record: how each is read and written, when it is refused, and the tasks it starts.

`contact`, `rout` and `casualties` hold the tasks that several steps lead to.
"""
