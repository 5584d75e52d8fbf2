-- One row: whether nothing at all was counted, and a word whose count is too large to hold.
select
    not exists (from letter_counts where count > 0),
    (select min(word) from counts where count is null)
