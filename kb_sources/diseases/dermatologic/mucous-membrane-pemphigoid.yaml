# yaml-language-server: $schema=../../schema/disease.json
name: Mucous membrane pemphigoid
synonyms: [cicatricial pemphigoid, ocular cicatricial pemphigoid]
mondo: MONDO:0018746
icd10cm: [L12.1]
expected: 0.0000015
ages: {"<15": 0.01, 15-44: 0.15, 45-64: 1.2, 65+: 3}
usual_ages: {from: 48, to: 87}
sexes: {male: 1, female: 2}
urgency: urgent
course: chronic
findings:
  atrophic-scars: 0.12
  blurred-vision: 0.18
  bp180-antibody: 0.48
  conjunctival-scarring: 0.45
  corneal-clouding: 0.1
  course-months: 0.9
  course-weeks: 0.09
  dry-eyes: 0.32
  dysphagia: 0.2
  epistaxis: 0.1
  eye-foreign-body-sensation: 0.28
  eye-irritation: 0.35
  genital-ulcer: 0.14
  gum-bleeding: 0.48
  gum-swelling: 0.42
  hoarseness: 0.1
  lacrimation: 0.2
  linear-basement-membrane-deposits: 0.88
  misdirected-lashes: 0.25
  mouth-pain: 0.7
  nasal-crusting: 0.18
  nikolsky-sign: 0.25
  odynophagia: 0.22
  oral-erosions: 0.82
  oral-red-patch: 0.35
  oral-ulcers: 0.65
  oral-vesicles: 0.42
  painful-chewing: 0.4
  photophobia: 0.14
  red-eye: 0.45
  skin-erosions: 0.2
  sore-throat: 0.14
  steroid-responsive: 0.4
  subepidermal-blister: 0.78
  tense-bullae: 0.22
  weight-loss: 0.1
