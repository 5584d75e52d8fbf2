-- One row per word: whether most adults know it, and on what ground. The weaker the evidence of
-- the word lists, the commoner it must be. The norms (well-known words) are the strongest.
with graded as (
    select *, case
        when in_norms then 'norms'
        when lemma_in_norms and everyday then 'form'
        when everyday then 'everyday'
        when not $has_vocabulary then 'counts'
    end as basis
    from traits
)

select
    word,
    case
        when answer then 'answer'
        when basis is null then 'unlisted'
        when not $has_recent then
            case basis when 'counts' then 'assumed' when 'everyday' then 'unlisted' else basis end
        when is_english and nativeness < $flags_english_lead and kin_share < $flags_kin_share then 'english'
        when zipf < case basis
            when 'everyday' then $flags_everyday_zipf
            when 'counts' then $flags_counts_zipf
            else $likelihood_familiar_zipf
        end then 'rare'
        else basis
    end as ground,
    ground not in ('unlisted', 'english', 'rare') as value
from graded
