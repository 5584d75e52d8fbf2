-- One row per listed word, with its score, its likelihood and its flags.
select word, score, likelihood, columns(['accepted', 'answer', 'plural', 'slang', 'offensive'])::int
from corrected
join likelihoods using (word)
order by score desc, word
