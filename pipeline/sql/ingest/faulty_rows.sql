-- One row for each of the first lines of `shard` with one fault. Only a faulty file is read again.
select line, word, count
from shard
where is_filled(word, count) and case $fault
    when 'count' then read_count(count) is null
    when 'total' then fold(tidy(word)) = 'total'
    when 'word' then not playable(fold(tidy(word)))
end
limit $limit
