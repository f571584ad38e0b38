# yaml-language-server: $schema=../../schema/disease.json
name: Enterobiasis
synonyms:
  - pinworm
  - pinworm infection
  - pinworms
  - threadworms
  - oxyuriasis
  - Enterobius vermicularis infection
mondo: MONDO:0005746
icd10cm: [B80]
expected: 0.00007
ages: {"<15": 7, 15-44: 0.45, 45-64: 0.15, 65+: 0.06}
usual_ages: {from: 2.5, to: 32}
urgency: routine
course: chronic
risks:
  crowded-living: 3
  daycare-contact: 6
  itchy-contacts: 80
findings:
  abdominal-pain: 0.2
  anal-itching: 0.88
  anorexia: 0.11
  bedwetting: 0.09
  bruxism: 0.07
  course-days: 0.42
  course-hours: 0.1
  course-months: 0.13
  course-weeks: 0.35
  crying-spells: 0.08
  diaper-rash: 0.08
  diarrhea: 0.05
  dysuria: 0.07
  enterobius: 0.88
  eosinophilia: 0.07
  excoriations: 0.32
  fragmented-sleep: 0.42
  fussiness: 0.17
  genital-itching: 0.26
  inflamed-appendix: 0.03
  insomnia: 0.28
  irritability: 0.28
  nausea: 0.08
  nocturnal-pruritus: 0.72
  pain-waking-at-night: 0.06
  rectal-pain: 0.07
  rlq-pain: 0.05
  skin-erythema: 0.22
  stool-parasites: 0.14
  symptoms-worse-at-night: 0.74
  vaginal-discharge: 0.1
  vulvar-erythema: 0.12
  vulvar-itching: 0.25
  worms-passed: 0.52
