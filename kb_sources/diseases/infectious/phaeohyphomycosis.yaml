# yaml-language-server: $schema=../../schema/disease.json
name: Phaeohyphomycosis
synonyms: [subcutaneous phaeohyphomycosis, cerebral phaeohyphomycosis, dematiaceous fungal infection]
mondo: MONDO:0001867
icd10cm: [B43.1, B43.2]
expected: 0.0000006
ages: {"<15": 0.15, 15-44: 0.7, 45-64: 1.6, 65+: 1.8}
usual_ages: {from: 24, to: 79}
sexes: {male: 2, female: 1}
urgency: urgent
course: chronic
risks:
  corticosteroid-use: 5
  immunosuppressant-use: 8
  prior-transplant: 30
  soil-exposure: 5
findings:
  abscess-on-imaging: 0.25
  antibiotic-failure: 0.4
  beta-d-glucan: 0.25
  chronic-inflammatory-infiltrate: 0.25
  course-days: 0.04
  course-months: 0.7
  course-weeks: 0.26
  cystic-mass: 0.25
  draining-sinus: 0.25
  fever: 0.12
  fluctuant-swelling: 0.2
  granulomatous-inflammation: 0.65
  headache: 0.12
  hemiparesis: 0.12
  keratitis: 0.05
  multinucleated-giant-cells: 0.4
  painless-mass: 0.55
  pigmented-hyphae: 0.92
  positive-koh: 0.65
  ring-enhancing-lesion: 0.12
  seizure: 0.06
  septate-hyphae: 0.85
  skin-cyst: 0.4
  skin-nodule: 0.55
  skin-plaques: 0.25
  skin-ulcer: 0.25
  slow-growing-mass: 0.55
  subcutaneous-nodules: 0.55
  suppurative-granulomas: 0.4
  verrucous-lesion: 0.25
  wound-pus: 0.2
