-- One row per word of `lexicon` and invariant that it breaks. A sound list gives no rows.
select word, 'appears more than once' as problem from lexicon group by word having count(*) > 1

union all
select word, format('is not {} letters of the alphabet', $length)
from lexicon where length(word) <> $length or not playable(word)

union all
select word, 'has a score outside 0 to 100'
from lexicon where score is null or score not between 0 and 100

union all
select word, 'is an answer but not an accepted guess' from lexicon where answer and not accepted

union all
select word, 'is both listed and removed' from lexicon semi join removed using (word)

order by all
