-- One row per familiar word, commonest first: what a simulated player can think of.
select word, really_plural from corrected where familiar order by count desc nulls last, word
