"""The files that describe a build: its card, its credits, its manifest and dvc.yaml."""
