-- One row per word of wordfreq, which keeps its words in bands of equal frequency.
select unnest(split(words, chr(10))) as word, count from bands where words <> ''
