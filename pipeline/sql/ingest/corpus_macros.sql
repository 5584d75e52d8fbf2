-- No rows: these macros read the cells of a corpus file, and spellings.sql fills this table.

create table corpus (shard int, word varchar, count hugeint, rows bigint, bad bigint);

create macro tidy(text) as trim(text, getvariable('blanks'));

create macro is_comment(line) as
    case when line >= 'a' then false else regexp_matches(line, '^\s*"?(#|//|```)') end;

create macro is_filled(word, count) as
    case when count >= '0' and count < ':' then true else tidy(word) <> '' or tidy(count) <> '' end;

create macro unquote(cell) as
    case when trim(cell) like '"%"' then replace(trim(cell)[2:-2], '""', '"') else cell end;

-- A count as spreadsheets write it. 1.234 is a thousand in some countries and one in others, so it
-- is refused, as is any fraction.
create macro written_count(text) as case
    when text similar to '\+?\d+([.,](0{1,2}|0{4,}))?'
        then try_cast(regexp_extract(text, '\d+') as bigint)
    when text similar to '\d{1,3}(([,''’ \x{a0}\x{202f}]\d{3})+(\.00?)?|(\.\d{3}){2,}|(\.\d{3})+,00?)'
        then try_cast(regexp_replace(regexp_replace(text, '[.,]00?$', ''), '\D', '', 'g') as bigint)
    when text similar to '\d+([.,]\d+)?[eE]\+?\d+' and try_cast(replace(text, ',', '.') as double) % 1 = 0
        then try_cast(replace(text, ',', '.') as bigint)
end;

-- Null if the count is negative or unreadable. Plain digits take the quick way.
create macro read_count(text) as case
    when text >= '0' and try_cast(text as bigint)::varchar = text then text::bigint
    else written_count(tidy(text))
end;
