"""A request in, JSON out: for the command line, the server and the offline site alike."""

from chargeline.service.caller import Caller
from chargeline.service.dispatch import COMMANDS, answer, failure, request_model, status

__all__ = ["COMMANDS", "Caller", "answer", "failure", "request_model", "status"]
