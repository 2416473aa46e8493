"""Everything that players read, in English and Japanese."""

from chargeline.text.catalogue import ENGLISH, language_of, languages, locale_language
from chargeline.text.render import Voice

__all__ = ["ENGLISH", "Voice", "language_of", "languages", "locale_language"]
