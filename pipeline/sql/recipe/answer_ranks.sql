-- One row per answer, with its rank among all the words, worst rank first.
select word, row_number() over (order by score desc, word) as rank
from scores
qualify answer
order by rank desc
