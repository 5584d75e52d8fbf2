# Written by `make` from the profiles in raw/languages. Change those, and not this file.
#
# `make catalogue` runs it. The command itself knows which editions are out of date, so the stage
# has no dependencies, and dvc.lock changes only when an edition's bytes do. Each
# datapackage.json holds the hashes of its edition's other files.
stages:
  editions:
    desc: Build each edition that is missing or out of date
    cmd: python -m pipeline editions
    always_changed: true
    outs:
      - lists/en-4/datapackage.json: {cache: false, persist: true}
      - lists/en-6/datapackage.json: {cache: false, persist: true}
      - lists/en-7/datapackage.json: {cache: false, persist: true}
      - lists/en-8/datapackage.json: {cache: false, persist: true}
      - lists/cs-5/datapackage.json: {cache: false, persist: true}
      - lists/cs-6/datapackage.json: {cache: false, persist: true}
      - lists/da-5/datapackage.json: {cache: false, persist: true}
      - lists/da-6/datapackage.json: {cache: false, persist: true}
      - lists/de-4/datapackage.json: {cache: false, persist: true}
      - lists/de-5/datapackage.json: {cache: false, persist: true}
      - lists/de-6/datapackage.json: {cache: false, persist: true}
      - lists/de-7/datapackage.json: {cache: false, persist: true}
      - lists/de-8/datapackage.json: {cache: false, persist: true}
      - lists/es-4/datapackage.json: {cache: false, persist: true}
      - lists/es-5/datapackage.json: {cache: false, persist: true}
      - lists/es-6/datapackage.json: {cache: false, persist: true}
      - lists/es-7/datapackage.json: {cache: false, persist: true}
      - lists/es-8/datapackage.json: {cache: false, persist: true}
      - lists/fi-5/datapackage.json: {cache: false, persist: true}
      - lists/fi-6/datapackage.json: {cache: false, persist: true}
      - lists/fr-4/datapackage.json: {cache: false, persist: true}
      - lists/fr-5/datapackage.json: {cache: false, persist: true}
      - lists/fr-6/datapackage.json: {cache: false, persist: true}
      - lists/fr-7/datapackage.json: {cache: false, persist: true}
      - lists/fr-8/datapackage.json: {cache: false, persist: true}
      - lists/it-4/datapackage.json: {cache: false, persist: true}
      - lists/it-5/datapackage.json: {cache: false, persist: true}
      - lists/it-6/datapackage.json: {cache: false, persist: true}
      - lists/nb-5/datapackage.json: {cache: false, persist: true}
      - lists/nb-6/datapackage.json: {cache: false, persist: true}
      - lists/nl-4/datapackage.json: {cache: false, persist: true}
      - lists/nl-5/datapackage.json: {cache: false, persist: true}
      - lists/nl-6/datapackage.json: {cache: false, persist: true}
      - lists/pl-4/datapackage.json: {cache: false, persist: true}
      - lists/pl-5/datapackage.json: {cache: false, persist: true}
      - lists/pl-6/datapackage.json: {cache: false, persist: true}
      - lists/pt-BR-4/datapackage.json: {cache: false, persist: true}
      - lists/pt-BR-5/datapackage.json: {cache: false, persist: true}
      - lists/pt-BR-6/datapackage.json: {cache: false, persist: true}
      - lists/ru-5/datapackage.json: {cache: false, persist: true}
      - lists/ru-6/datapackage.json: {cache: false, persist: true}
      - lists/sv-4/datapackage.json: {cache: false, persist: true}
      - lists/sv-5/datapackage.json: {cache: false, persist: true}
      - lists/sv-6/datapackage.json: {cache: false, persist: true}
      - lists/tr-5/datapackage.json: {cache: false, persist: true}
      - lists/tr-6/datapackage.json: {cache: false, persist: true}
      - lists/uk-5/datapackage.json: {cache: false, persist: true}
      - lists/uk-6/datapackage.json: {cache: false, persist: true}
