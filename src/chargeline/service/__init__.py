"""A request in, JSON out: the one door for the command line, the server and the offline site."""

from chargeline.service.caller import Caller
from chargeline.service.door import COMMANDS, answer, failure, request_model, status

__all__ = ["COMMANDS", "Caller", "answer", "failure", "request_model", "status"]
