"""The settings of a build: parameters, a language, sources and their roles."""
