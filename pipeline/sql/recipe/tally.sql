-- One row: how many words are kept, how many have a count, and the answers not in the dictionary.
select
    count(*),
    count(count),
    list(word order by word)
        filter (answer and word not in (select word from listings where role = 'dictionary'))
from scores
