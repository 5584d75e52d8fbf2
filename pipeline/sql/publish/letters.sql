-- One row per letter, with its score.
select letter, score from letters order by score desc, letter
