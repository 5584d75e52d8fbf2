-- One row per familiar word, commonest first: what a simulated player can think of.
select word, plural from corrected where familiar order by count desc nulls last, word
