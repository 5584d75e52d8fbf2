-- One row: the number of listed words, and the rows of `corrected` for the overridden words.
select count(*), list(corrected) filter (list_contains($words::varchar[], word)) from corrected
