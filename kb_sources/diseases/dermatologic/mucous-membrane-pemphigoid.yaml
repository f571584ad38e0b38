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
  bp180-antibody: 0.48
  conjunctival-scarring: 0.45
  course-months: 0.9
  dry-eyes: 0.32
  dysphagia: 0.2
  genital-ulcer: 0.14
  gum-bleeding: 0.48
  gum-swelling: 0.42
  hoarseness: 0.1
  linear-basement-membrane-deposits: 0.88
  misdirected-lashes: 0.25
  mouth-pain: 0.7
  nasal-crusting: 0.18
  oral-erosions: 0.82
  oral-vesicles: 0.42
  red-eye: 0.45
  subepidermal-blister: 0.78
  tense-bullae: 0.22
