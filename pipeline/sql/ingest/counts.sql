-- One row per corpus word of a length that the build needs. Words that fold together add up.
select word, try_cast(sum(count) as bigint) as count
from corpus
where list_contains($lengths, length(word)) and playable(word)
group by word
having sum(corpus.count) > 0
