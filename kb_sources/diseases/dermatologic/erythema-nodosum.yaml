# yaml-language-server: $schema=../../schema/disease.json
name: Erythema nodosum
synonyms:
  - septal panniculitis
  - erythema contusiforme
  - erythema nodosum migrans
mondo: MONDO:0850231
icd10cm: [L52]
expected: 0.000035
ages: {"<15": 0.4, 15-44: 1.8, 45-64: 0.7, 65+: 0.25}
usual_ages: {from: 12, to: 62}
sexes: {male: 1, female: 4}
urgency: routine
course: acute
risks:
  known-inflammatory-bowel-disease: 15
  known-sarcoidosis: 25
  oral-contraceptive-use: 3
  pregnancy: 3
  recent-diarrheal-illness: 2
  recent-respiratory-infection: 2.5
  recent-sore-throat: 8
  southwestern-us: 2
  sulfonamide-use: 2.5
  tuberculosis-contact: 3
findings:
  anemia: 0.15
  ankle-pain: 0.35
  antibiotic-failure: 0.15
  arm-rash: 0.1
  bilateral-hilar-lymphadenopathy: 0.1
  chronic-inflammatory-infiltrate: 0.6
  cough: 0.1
  course-days: 0.52
  course-hours: 0.04
  course-months: 0.07
  course-weeks: 0.37
  diarrhea: 0.07
  erythema-nodosum: 0.95
  extensor-rash: 0.25
  fatigue: 0.35
  fever: 0.38
  granulomatous-inflammation: 0.25
  high-ace: 0.08
  high-crp: 0.72
  high-esr: 0.72
  joint-pain: 0.5
  joint-swelling: 0.18
  leg-edema: 0.25
  leg-pain: 0.5
  leg-rash: 0.7
  leukocytosis: 0.28
  lobular-panniculitis: 0.1
  local-bruising: 0.15
  malaise: 0.45
  multinucleated-giant-cells: 0.35
  myalgia: 0.15
  nsaid-response: 0.3
  painful-mass: 0.4
  painful-rash: 0.45
  painful-skin-lump: 0.7
  positive-tuberculin-test: 0.1
  skin-erythema: 0.6
  skin-tenderness: 0.7
  skin-warmth: 0.4
  sore-throat: 0.15
  streptococcal-antibodies: 0.28
  subcutaneous-nodules: 0.85
  sudden-onset: 0.35
  violaceous-lesions: 0.3
