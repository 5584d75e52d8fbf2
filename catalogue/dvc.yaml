# Written by `make` from `catalogue` in params.yaml. Change that, and not this file.
#
# `make catalogue` runs it. The lists stay out of git and of DVC's cache; dvc.lock has their hashes.
stages:
  fetch:
    desc: Download every edition's sources, and hash the inputs that they share
    cmd: python -m pipeline prefetch
    deps:
      - ../params.yaml
      - ../pipeline/common/db.py
      - ../pipeline/common/edition.py
      - ../pipeline/common/files.py
      - ../pipeline/common/scratch.py
      - ../pipeline/common/shuffle.py
      - ../pipeline/common/workers.py
      - ../pipeline/config/job.py
      - ../pipeline/config/language.py
      - ../pipeline/config/licences.py
      - ../pipeline/config/params.py
      - ../pipeline/config/roles.py
      - ../pipeline/config/sources.py
      - ../pipeline/config/validation.py
      - ../pipeline/graph.py
      - ../pipeline/model/choices.py
      - ../pipeline/model/difficulty.py
      - ../pipeline/model/features.py
      - ../pipeline/model/regression.py
      - ../pipeline/publish/card.py
      - ../pipeline/publish/credits.py
      - ../pipeline/publish/datapackage.py
      - ../pipeline/publish/templates/NOTICE.md
      - ../pipeline/publish/templates/bars.svg
      - ../pipeline/publish/templates/card.html
      - ../pipeline/publish/templates/dots.svg
      - ../pipeline/publish/templating.py
      - ../pipeline/sources/baseforms.py
      - ../pipeline/sources/corpusfile.py
      - ../pipeline/sources/countcolumns.py
      - ../pipeline/sources/counting.py
      - ../pipeline/sources/english.py
      - ../pipeline/sources/formats.py
      - ../pipeline/sources/hunspell.py
      - ../pipeline/sources/judgements.py
      - ../pipeline/sources/overridefile.py
      - ../pipeline/sources/plaintext.py
      - ../pipeline/sources/twins.py
      - ../pipeline/sources/wordbands.py
      - ../pipeline/sql/editor/kinds.sql
      - ../pipeline/sql/editor/traits.sql
      - ../pipeline/sql/flags/bases.sql
      - ../pipeline/sql/flags/familiars.sql
      - ../pipeline/sql/flags/flags.sql
      - ../pipeline/sql/flags/proper_names.sql
      - ../pipeline/sql/flags/taboos.sql
      - ../pipeline/sql/flags/traits.sql
      - ../pipeline/sql/flags/verdicts.sql
      - ../pipeline/sql/ingest/bands.sql
      - ../pipeline/sql/ingest/corpus_macros.sql
      - ../pipeline/sql/ingest/count_faults.sql
      - ../pipeline/sql/ingest/counted_lines.sql
      - ../pipeline/sql/ingest/counts.sql
      - ../pipeline/sql/ingest/entries.sql
      - ../pipeline/sql/ingest/faulty_rows.sql
      - ../pipeline/sql/ingest/folded.sql
      - ../pipeline/sql/ingest/folding.sql
      - ../pipeline/sql/ingest/forms.sql
      - ../pipeline/sql/ingest/frequencies.sql
      - ../pipeline/sql/ingest/letter_counts.sql
      - ../pipeline/sql/ingest/listed_rows.sql
      - ../pipeline/sql/ingest/listings.sql
      - ../pipeline/sql/ingest/lone_stems.sql
      - ../pipeline/sql/ingest/parquet_rows.sql
      - ../pipeline/sql/ingest/parquet_stretch.sql
      - ../pipeline/sql/ingest/shard_faults.sql
      - ../pipeline/sql/ingest/spellings.sql
      - ../pipeline/sql/ingest/text_rows.sql
      - ../pipeline/sql/likelihood/examples.sql
      - ../pipeline/sql/likelihood/features.sql
      - ../pipeline/sql/likelihood/likelihoods.sql
      - ../pipeline/sql/publish/changes.sql
      - ../pipeline/sql/publish/examples.sql
      - ../pipeline/sql/publish/known.sql
      - ../pipeline/sql/publish/lexicon.sql
      - ../pipeline/sql/publish/metrics.sql
      - ../pipeline/sql/publish/record.sql
      - ../pipeline/sql/publish/removed.sql
      - ../pipeline/sql/publish/score_bands.sql
      - ../pipeline/sql/publish/shares.sql
      - ../pipeline/sql/recipe/answer_ranks.sql
      - ../pipeline/sql/recipe/changes.sql
      - ../pipeline/sql/recipe/corrected.sql
      - ../pipeline/sql/recipe/invariants.sql
      - ../pipeline/sql/recipe/letters.sql
      - ../pipeline/sql/recipe/names.sql
      - ../pipeline/sql/recipe/overridden.sql
      - ../pipeline/sql/recipe/removed.sql
      - ../pipeline/sql/recipe/rule_changes.sql
      - ../pipeline/sql/recipe/scale.sql
      - ../pipeline/sql/recipe/scores.sql
      - ../pipeline/sql/recipe/tally.sql
      - ../pipeline/sql/recipe/words.sql
      - ../pipeline/stages/check.py
      - ../pipeline/stages/corpus.py
      - ../pipeline/stages/difficulty.py
      - ../pipeline/stages/editor.py
      - ../pipeline/stages/evaluate.py
      - ../pipeline/stages/fit.py
      - ../pipeline/stages/flag.py
      - ../pipeline/stages/gather.py
      - ../pipeline/stages/letters.py
      - ../pipeline/stages/likelihood.py
      - ../pipeline/stages/override.py
      - ../pipeline/stages/package.py
      - ../pipeline/stages/parse.py
      - ../pipeline/stages/publish.py
      - ../pipeline/stages/score.py
      - ../pipeline/step.py
      - ../raw/licences/Apache-2.0.txt
      - ../raw/licences/GPL-2.0.txt
      - ../raw/licences/GPL-3.0.txt
      - ../raw/licences/LGPL-2.1.txt
      - ../raw/licences/LGPL-3.0.txt
      - ../raw/licences/MPL-1.1.txt
      - ../raw/licences/MPL-2.0.txt
      - ../raw/notices/polish-lemmas.txt
      - ../raw/notices/scowl.txt
      - ../raw/notices/wordnet.txt
      - ../raw/people.csv
      - ../raw/sources.toml
      - ../requirements.lock
      - ../solver/__init__.py
      - ../solver/analysis/advice.py
      - ../solver/analysis/boards.py
      - ../solver/analysis/diagnose.py
      - ../solver/analysis/find.py
      - ../solver/analysis/messages.py
      - ../solver/analysis/openers.py
      - ../solver/analysis/pastdays.py
      - ../solver/analysis/review.py
      - ../solver/analysis/rownotes.py
      - ../solver/analysis/simulate.py
      - ../solver/api.py
      - ../solver/base/alphabet.py
      - ../solver/base/puzzles.py
      - ../solver/base/text.py
      - ../solver/core/board.py
      - ../solver/core/boards.py
      - ../solver/core/book.py
      - ../solver/core/daily.py
      - ../solver/core/feedback.py
      - ../solver/core/game.py
      - ../solver/core/history.py
      - ../solver/core/home.py
      - ../solver/core/lists.py
      - ../solver/core/notation.py
      - ../solver/core/options.py
      - ../solver/core/priors.py
      - ../solver/core/report.py
      - ../solver/core/sets.py
      - ../solver/core/shares.py
      - ../solver/engine.py
      - ../solver/format/cells.py
      - ../solver/format/days.py
      - ../solver/format/folder.py
      - ../solver/format/hashes.py
      - ../solver/format/manifest.py
      - ../solver/format/schema.py
      - ../solver/format/tables.py
      - ../solver/strategies/__init__.py
      - ../solver/strategies/boards.py
      - ../solver/strategies/familiar.py
      - ../solver/strategies/groups.py
      - ../solver/strategies/minimax.py
      - ../solver/strategies/search/__init__.py
      - ../solver/strategies/search/estimate.py
      - ../solver/strategies/search/lookahead.py
      - ../solver/strategies/search/nodes.py
      - ../solver/strategies/search/opening.py
      - ../solver/strategies/search/pool.py
      - ../solver/strategies/search/table.py
      - ../solver/strategies/tiered.py
      - ../solver/userfiles/columns.py
      - ../solver/userfiles/dates.py
      - ../solver/userfiles/documents.py
      - ../solver/userfiles/layout.py
      - ../solver/userfiles/literals.py
      - ../solver/userfiles/nested.py
      - ../solver/userfiles/skipped.py
      - ../solver/userfiles/table.py
      - ../solver/userfiles/wordcolumns.py
      - ../solver/userfiles/wordfile.py
      - ../solver/userfiles/wordtext.py
    outs:
      - lists/inputs.sha256: {cache: false}

  en:
    matrix:
      length: [4, 6, 7, 8]
    cmd: python -m pipeline edition --language en --length ${item.length} --out lists/en-${item.length} --force
    deps:
      - lists/inputs.sha256
      - ../raw/languages/en.toml
      - ../raw/offensive.csv
      - ../raw/judgements/en.csv
      - ../raw/twins/en.csv
    outs:
      - lists/en-${item.length}/words.csv: {cache: false, persist: true}
      - lists/en-${item.length}/letters.csv: {cache: false, persist: true}
      - lists/en-${item.length}/lexicon.csv: {cache: false, persist: true}
      - lists/en-${item.length}/removed.csv: {cache: false, persist: true}
      - lists/en-${item.length}/record.csv: {cache: false, persist: true}
      - lists/en-${item.length}/changes.csv: {cache: false, persist: true}
      - lists/en-${item.length}/difficulty.csv: {cache: false, persist: true}
      - lists/en-${item.length}/metrics.json: {cache: false, persist: true}
      - lists/en-${item.length}/model.json: {cache: false, persist: true}
      - lists/en-${item.length}/openers.json: {cache: false, persist: true}
      - lists/en-${item.length}/card.html: {cache: false, persist: true}
      - lists/en-${item.length}/NOTICE.md: {cache: false, persist: true}
      - lists/en-${item.length}/datapackage.json: {cache: false, persist: true}

  es:
    matrix:
      length: [4, 5, 6, 7, 8]
    cmd: python -m pipeline edition --language es --length ${item.length} --out lists/es-${item.length} --force
    deps:
      - lists/inputs.sha256
      - ../raw/languages/es.toml
      - ../raw/judgements/es.csv
    outs:
      - lists/es-${item.length}/words.csv: {cache: false, persist: true}
      - lists/es-${item.length}/letters.csv: {cache: false, persist: true}
      - lists/es-${item.length}/lexicon.csv: {cache: false, persist: true}
      - lists/es-${item.length}/removed.csv: {cache: false, persist: true}
      - lists/es-${item.length}/record.csv: {cache: false, persist: true}
      - lists/es-${item.length}/changes.csv: {cache: false, persist: true}
      - lists/es-${item.length}/difficulty.csv: {cache: false, persist: true}
      - lists/es-${item.length}/metrics.json: {cache: false, persist: true}
      - lists/es-${item.length}/model.json: {cache: false, persist: true}
      - lists/es-${item.length}/openers.json: {cache: false, persist: true}
      - lists/es-${item.length}/card.html: {cache: false, persist: true}
      - lists/es-${item.length}/NOTICE.md: {cache: false, persist: true}
      - lists/es-${item.length}/datapackage.json: {cache: false, persist: true}

  fr:
    matrix:
      length: [4, 5, 6, 7, 8]
    cmd: python -m pipeline edition --language fr --length ${item.length} --out lists/fr-${item.length} --force
    deps:
      - lists/inputs.sha256
      - ../raw/languages/fr.toml
      - ../raw/judgements/fr.csv
    outs:
      - lists/fr-${item.length}/words.csv: {cache: false, persist: true}
      - lists/fr-${item.length}/letters.csv: {cache: false, persist: true}
      - lists/fr-${item.length}/lexicon.csv: {cache: false, persist: true}
      - lists/fr-${item.length}/removed.csv: {cache: false, persist: true}
      - lists/fr-${item.length}/record.csv: {cache: false, persist: true}
      - lists/fr-${item.length}/changes.csv: {cache: false, persist: true}
      - lists/fr-${item.length}/difficulty.csv: {cache: false, persist: true}
      - lists/fr-${item.length}/metrics.json: {cache: false, persist: true}
      - lists/fr-${item.length}/model.json: {cache: false, persist: true}
      - lists/fr-${item.length}/openers.json: {cache: false, persist: true}
      - lists/fr-${item.length}/card.html: {cache: false, persist: true}
      - lists/fr-${item.length}/NOTICE.md: {cache: false, persist: true}
      - lists/fr-${item.length}/datapackage.json: {cache: false, persist: true}

  de:
    matrix:
      length: [4, 5, 6, 7, 8]
    cmd: python -m pipeline edition --language de --length ${item.length} --out lists/de-${item.length} --force
    deps:
      - lists/inputs.sha256
      - ../raw/languages/de.toml
      - ../raw/judgements/de.csv
    outs:
      - lists/de-${item.length}/words.csv: {cache: false, persist: true}
      - lists/de-${item.length}/letters.csv: {cache: false, persist: true}
      - lists/de-${item.length}/lexicon.csv: {cache: false, persist: true}
      - lists/de-${item.length}/removed.csv: {cache: false, persist: true}
      - lists/de-${item.length}/record.csv: {cache: false, persist: true}
      - lists/de-${item.length}/changes.csv: {cache: false, persist: true}
      - lists/de-${item.length}/difficulty.csv: {cache: false, persist: true}
      - lists/de-${item.length}/metrics.json: {cache: false, persist: true}
      - lists/de-${item.length}/model.json: {cache: false, persist: true}
      - lists/de-${item.length}/openers.json: {cache: false, persist: true}
      - lists/de-${item.length}/card.html: {cache: false, persist: true}
      - lists/de-${item.length}/NOTICE.md: {cache: false, persist: true}
      - lists/de-${item.length}/datapackage.json: {cache: false, persist: true}

  it:
    matrix:
      length: [4, 5, 6]
    cmd: python -m pipeline edition --language it --length ${item.length} --out lists/it-${item.length} --force
    deps:
      - lists/inputs.sha256
      - ../raw/languages/it.toml
      - ../raw/judgements/it.csv
    outs:
      - lists/it-${item.length}/words.csv: {cache: false, persist: true}
      - lists/it-${item.length}/letters.csv: {cache: false, persist: true}
      - lists/it-${item.length}/lexicon.csv: {cache: false, persist: true}
      - lists/it-${item.length}/removed.csv: {cache: false, persist: true}
      - lists/it-${item.length}/record.csv: {cache: false, persist: true}
      - lists/it-${item.length}/changes.csv: {cache: false, persist: true}
      - lists/it-${item.length}/difficulty.csv: {cache: false, persist: true}
      - lists/it-${item.length}/metrics.json: {cache: false, persist: true}
      - lists/it-${item.length}/model.json: {cache: false, persist: true}
      - lists/it-${item.length}/openers.json: {cache: false, persist: true}
      - lists/it-${item.length}/card.html: {cache: false, persist: true}
      - lists/it-${item.length}/NOTICE.md: {cache: false, persist: true}
      - lists/it-${item.length}/datapackage.json: {cache: false, persist: true}

  pt-BR:
    matrix:
      length: [4, 5, 6]
    cmd: python -m pipeline edition --language pt-BR --length ${item.length} --out lists/pt-BR-${item.length} --force
    deps:
      - lists/inputs.sha256
      - ../raw/languages/pt-BR.toml
      - ../raw/judgements/pt-BR.csv
    outs:
      - lists/pt-BR-${item.length}/words.csv: {cache: false, persist: true}
      - lists/pt-BR-${item.length}/letters.csv: {cache: false, persist: true}
      - lists/pt-BR-${item.length}/lexicon.csv: {cache: false, persist: true}
      - lists/pt-BR-${item.length}/removed.csv: {cache: false, persist: true}
      - lists/pt-BR-${item.length}/record.csv: {cache: false, persist: true}
      - lists/pt-BR-${item.length}/changes.csv: {cache: false, persist: true}
      - lists/pt-BR-${item.length}/difficulty.csv: {cache: false, persist: true}
      - lists/pt-BR-${item.length}/metrics.json: {cache: false, persist: true}
      - lists/pt-BR-${item.length}/model.json: {cache: false, persist: true}
      - lists/pt-BR-${item.length}/openers.json: {cache: false, persist: true}
      - lists/pt-BR-${item.length}/card.html: {cache: false, persist: true}
      - lists/pt-BR-${item.length}/NOTICE.md: {cache: false, persist: true}
      - lists/pt-BR-${item.length}/datapackage.json: {cache: false, persist: true}

  nl:
    matrix:
      length: [4, 5, 6]
    cmd: python -m pipeline edition --language nl --length ${item.length} --out lists/nl-${item.length} --force
    deps:
      - lists/inputs.sha256
      - ../raw/languages/nl.toml
      - ../raw/judgements/nl.csv
    outs:
      - lists/nl-${item.length}/words.csv: {cache: false, persist: true}
      - lists/nl-${item.length}/letters.csv: {cache: false, persist: true}
      - lists/nl-${item.length}/lexicon.csv: {cache: false, persist: true}
      - lists/nl-${item.length}/removed.csv: {cache: false, persist: true}
      - lists/nl-${item.length}/record.csv: {cache: false, persist: true}
      - lists/nl-${item.length}/changes.csv: {cache: false, persist: true}
      - lists/nl-${item.length}/difficulty.csv: {cache: false, persist: true}
      - lists/nl-${item.length}/metrics.json: {cache: false, persist: true}
      - lists/nl-${item.length}/model.json: {cache: false, persist: true}
      - lists/nl-${item.length}/openers.json: {cache: false, persist: true}
      - lists/nl-${item.length}/card.html: {cache: false, persist: true}
      - lists/nl-${item.length}/NOTICE.md: {cache: false, persist: true}
      - lists/nl-${item.length}/datapackage.json: {cache: false, persist: true}

  pl:
    matrix:
      length: [4, 5, 6]
    cmd: python -m pipeline edition --language pl --length ${item.length} --out lists/pl-${item.length} --force
    deps:
      - lists/inputs.sha256
      - ../raw/languages/pl.toml
      - ../raw/judgements/pl.csv
    outs:
      - lists/pl-${item.length}/words.csv: {cache: false, persist: true}
      - lists/pl-${item.length}/letters.csv: {cache: false, persist: true}
      - lists/pl-${item.length}/lexicon.csv: {cache: false, persist: true}
      - lists/pl-${item.length}/removed.csv: {cache: false, persist: true}
      - lists/pl-${item.length}/record.csv: {cache: false, persist: true}
      - lists/pl-${item.length}/changes.csv: {cache: false, persist: true}
      - lists/pl-${item.length}/difficulty.csv: {cache: false, persist: true}
      - lists/pl-${item.length}/metrics.json: {cache: false, persist: true}
      - lists/pl-${item.length}/model.json: {cache: false, persist: true}
      - lists/pl-${item.length}/openers.json: {cache: false, persist: true}
      - lists/pl-${item.length}/card.html: {cache: false, persist: true}
      - lists/pl-${item.length}/NOTICE.md: {cache: false, persist: true}
      - lists/pl-${item.length}/datapackage.json: {cache: false, persist: true}

  sv:
    matrix:
      length: [4, 5, 6]
    cmd: python -m pipeline edition --language sv --length ${item.length} --out lists/sv-${item.length} --force
    deps:
      - lists/inputs.sha256
      - ../raw/languages/sv.toml
      - ../raw/judgements/sv.csv
    outs:
      - lists/sv-${item.length}/words.csv: {cache: false, persist: true}
      - lists/sv-${item.length}/letters.csv: {cache: false, persist: true}
      - lists/sv-${item.length}/lexicon.csv: {cache: false, persist: true}
      - lists/sv-${item.length}/removed.csv: {cache: false, persist: true}
      - lists/sv-${item.length}/record.csv: {cache: false, persist: true}
      - lists/sv-${item.length}/changes.csv: {cache: false, persist: true}
      - lists/sv-${item.length}/difficulty.csv: {cache: false, persist: true}
      - lists/sv-${item.length}/metrics.json: {cache: false, persist: true}
      - lists/sv-${item.length}/model.json: {cache: false, persist: true}
      - lists/sv-${item.length}/openers.json: {cache: false, persist: true}
      - lists/sv-${item.length}/card.html: {cache: false, persist: true}
      - lists/sv-${item.length}/NOTICE.md: {cache: false, persist: true}
      - lists/sv-${item.length}/datapackage.json: {cache: false, persist: true}
