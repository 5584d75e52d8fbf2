-- One row per word that a source or a judgement holds, with the evidence that the flags need.
with mentions as (
    from listings
    union all by name
    select word from judgements where length(word) in ($length, $model_length)
    union all by name
    select twin as word from twins
),

entries as (
    select
        word,
        bool_or(role in ('answers', 'known_answers')) is true as answer,
        bool_or(role = 'names') is true as in_census,
        bool_or(role = 'norms') is true as in_norms,
        bool_or(role = 'children') is true as easy,
        bool_or(role = 'reference') is true as in_reference,
        bool_or(role = 'profanity') is true
            or bool_and(tag = 'lower marked') filter (role = 'dictionary' and tag like 'lower%') is true as profane,
        bool_or(role in ('everyday', 'dictionary') and tag like 'lower%'
            or role = 'nouns' and tag <> 'name') is true
            or word in (select word from guesses where is_addition) as ordinary,
        -- Where every noun has a capital, as in German, a capital says nothing.
        bool_or(role = 'nouns' and tag = 'name' or not $nouns_have_capitals
            and role in ('everyday', 'dictionary', 'lemmas') and tag like '%capital') is true as name_entry,
        bool_or(role = 'dictionary' and tag = 'capital' and not $nouns_have_capitals) is true as capitalised,
        bool_or(role = 'everyday' and tag like 'lower%') is true as everyday,
        bool_or(role = 'lemmas' and tag like 'base%'
            and ($nouns_have_capitals or tag not like '%capital')) is true as has_base_entry,
        bool_or(role = 'lemmas' and tag like 'inflected%') is true as inflected,
        bool_or(role = 'lemmas' and tag = 'base adj') is true as adjective
    from mentions
    group by word
),

-- A word's kin are its other forms and its base form: ROSES for ROSE, and ROSE for ROSES.
kin as (
    select word, sum(count) as count
    from (select word, lemma as other from forms union select lemma, word from forms)
    join (select word as other, count from counts) using (other)
    group by word
),

-- simplemma gives each form one base, so PORTA is a form of PORTO, and BRUXA of the rare BRUXAR.
-- A form is a word of its own if it is far commoner than its base, or as common and has forms too.
independent as (
    select forms.word
    from forms
    join counts using (word)
    left join counts as of_base on of_base.word = lemma
    where $has_english and length(lemma) <= $length + $longest_ending
    group by forms.word
    having max(counts.count) >= coalesce(max(of_base.count), 0)
        * if(forms.word in (select lemma from forms), 1, $flags_own_word_ratio)
),

-- For a language other than English: how much English text uses the word.
abroad as (
    select word, log10(sum(count)) - 3 as english_zipf, bool_or(is_ordinary) as is_english
    from english
    group by word
)

select
    word,
    answer, in_census, in_norms, in_reference, profane, easy,
    word in (select word from forms where lemma_in_norms) as lemma_in_norms,
    ordinary, name_entry, capitalised, everyday, inflected, adjective,
    $rule_plurals and looks_plural(word) as ends_s,
    -- The lemma table gives FUNDS and GAMES entries of their own, and yet they are plurals.
    has_base_entry and not (ends_s and inflected) or word in (from independent) as headword,
    coalesce(kin.count / counts.count, 0) as kin_share,
    coalesce(zipf_values.zipf, 0) as zipf,
    -- How many powers of ten commoner it is here than in English. A very low Zipf value is noise.
    if($has_english, coalesce(zipf_values.zipf, 0) - greatest(english_zipf, $flags_noise_zipf), null) as nativeness,
    coalesce(english_zipf >= $flags_abroad_zipf and not is_english, false) as known_abroad,
    coalesce(is_english, false) as is_english
from entries
left join kin using (word)
left join counts using (word)
left join zipf_values using (word)
left join abroad using (word)
