"""One module for each stage of pipeline/graph.py, and nothing else."""
