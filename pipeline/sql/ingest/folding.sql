-- No table: these macros fold a word into the alphabet, just as solver/base/alphabet.py does.

create macro playable(word) as word similar to '[' || getvariable('letters') || ']+';

-- A ligature is a character that takes several tiles, as ß does in German.
create macro fold_any(text) as list_reduce(
    getvariable('ligatures')::varchar[][],
    lambda folded, ligature: replace(folded, ligature[1], ligature[2]),
    translate(nfc_normalize(text), getvariable('written'), getvariable('played'))
);

-- ASCII text needs only lower(), unless the alphabet has its own case rules, as Turkish has for I.
create macro fold(text) as
    if(getvariable('ascii_lowers') and strlen(text) = length(text), lower(text), fold_any(text));
