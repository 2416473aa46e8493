"""The commands. Each takes the call and its flags, asks the service, and shows the answer."""
