-- One row per word and flag, for the offensive and sensitive words that need no judgement of their
-- own. The lowest turn wins.
with stems as (
    select word, lemma from forms
    union
    select word, word[:-2] from traits where word like '%s'
)

-- A form is as bad as its base form, unless it is a word in its own right.
select word, flag, true as value, 'form:' || lemma as ground, reason as category, 1 as turn
from traits
join stems using (word)
join (select word as lemma, flag, reason from judgements where value) using (lemma)
where flag in ('offensive', 'sensitive') and not (headword or answer)

-- The profanity lists hold many innocent words, so they only keep a word from the answers.
union all
select word, 'sensitive', true, 'profanity', null, 2
from traits
where profane and not answer
