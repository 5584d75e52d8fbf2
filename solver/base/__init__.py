"""What everything else needs: the error for bad input, alphabets, and reading text."""
