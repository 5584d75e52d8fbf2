-- One row: how many words are listed, and the rows of those that the overrides name.
select count(*), list(corrected) filter (list_contains($words::varchar[], word)) from corrected
