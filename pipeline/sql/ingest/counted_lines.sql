-- One row per line of a downloaded file of counts: a word, a tab and a number.
-- Norvig's own file has 120 more rows than the copy in wordsegment, all of over 24 letters.
select word, count
from read_csv($paths, delim = '\t', quote = '', header = false, auto_detect = false,
    hive_partitioning = false, columns = {word: 'varchar', count: 'bigint'})
where length(word) <= 24
