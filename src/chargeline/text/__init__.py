"""Everything that players read, in English and Japanese."""

from chargeline.text.catalogue import ENGLISH, language_of, languages, locale_language
from chargeline.text.render import Translator

__all__ = ["ENGLISH", "Translator", "language_of", "languages", "locale_language"]
