"""What the solver can say with a strategy: advice, a diagnosis, a review, a simulation."""
