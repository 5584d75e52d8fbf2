"""`wordsieve audit`: what is wrong with a game's own list of words."""
