-- One row per listed word. The schema says which of these columns are published.
from corrected join likelihoods using (word)
