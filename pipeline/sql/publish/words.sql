-- One row per listed word, with its score.
select word, score from corrected order by score desc, word
