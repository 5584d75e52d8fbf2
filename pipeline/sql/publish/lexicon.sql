-- One row per listed word, with its score, its likelihood and its flags.
select
    word, score, likelihood,
    columns(['accepted', 'answer', 'plural', 'slang', 'offensive'])::int,
    base::int as base, familiar::int as familiar, name::int as name,
    sensitive::int as sensitive, fair::int as fair
from corrected
join likelihoods using (word)
order by score desc, word
