-- One row per word: whether most adults know it, and on what ground.
-- The less a list vouches for a word, the commoner it must be.
with vouched as (
    select *, case
        when in_norms then 'norms'
        when lemma_in_norms and everyday then 'form'
        when everyday then 'everyday'
        when not $has_vocabulary then 'counts'
    end as voucher
    from traits
)

select
    word,
    case
        when answer then 'answer'
        when voucher is null then 'unlisted'
        when not $has_recent then
            case voucher when 'counts' then 'assumed' when 'everyday' then 'unlisted' else voucher end
        when zipf < case voucher
            when 'everyday' then $flags_everyday_zipf
            when 'counts' then $flags_counts_zipf
            else $likelihood_familiar_zipf
        end then 'rare'
        else voucher
    end as ground,
    ground not in ('unlisted', 'rare') as value
from vouched
