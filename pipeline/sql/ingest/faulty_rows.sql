-- One row for each of the first lines of `shard` with one fault. Only a faulty file is read again.
select line, word, count
from shard
where is_filled(word, count) and case $fault
    when 'count' then read_number(count, $scale, $decimal_mark) is null
    when 'total' then fold(tidy(word)) = 'total'
    when 'tag' then is_tagged(fold(tidy(word)))
    when 'word' then not playable(fold(tidy(word))) and not is_tagged(fold(tidy(word)))
end
limit $limit
