-- One row per word and flag, for words that are offensive or sensitive by rule, not by judgement.
-- `turn` is a priority: of several rows for a word and flag, verdicts.sql keeps the lowest.
with stems as (
    select word, lemma from forms
    union
    select word, s_stem(word) from traits
)

-- An inflected form takes its base form's judgement, unless it is a word in its own right.
select word, flag, true as value, 'form:' || lemma as ground, reason as category, 1 as turn
from traits
join stems using (word)
join (select word as lemma, flag, reason from judgements where value) using (lemma)
where flag in ('offensive', 'sensitive') and not (headword or answer)

-- The profanity lists hold innocent words such as SLOPE, so they make a word only sensitive.
union all
select word, 'sensitive', true, 'profanity', null, 2
from traits
where profane and not answer
