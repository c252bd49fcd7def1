"""The message catalogues, shared by the page and the terminal. Not a public interface."""

from tysiac.language.messages import LANGUAGES, best_language, catalogue, translate

__all__ = ["LANGUAGES", "best_language", "catalogue", "translate"]
