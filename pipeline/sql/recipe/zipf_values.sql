-- One row per word of recent text, with its Zipf value: log10 of its uses in 10^9 words.
-- Our counts from wordfreq are those of a text of 10^12 words.
select word, log10(count) - 3 as zipf
from (
    select word, count from frequencies where role = 'recent' and not $corpus_is_recent
    union all
    select word, count from counts where $corpus_is_recent
)
