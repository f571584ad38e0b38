# yaml-language-server: $schema=../../schema/disease.json
name: Staphylococcal scalded skin syndrome
synonyms:
  - SSSS
  - Ritter disease
  - scalded skin syndrome
  - pemphigus neonatorum
mondo: MONDO:0018181
icd10cm: [L00]
expected: 0.000012
ages: {"<15": 10, 15-44: 0.03, 45-64: 0.05, 65+: 0.12}
usual_ages: {from: 0.02, to: 6}
urgency: emergency
course: acute
risks:
  daycare-contact: 2
  known-immunocompromise: 2
  known-kidney-disease: 2
  newborn: 8
  recent-respiratory-infection: 2.5
  recent-skin-infection: 8
findings:
  acantholysis: 0.6
  course-days: 0.51
  course-hours: 0.48
  course-weeks: 0.01
  dehydration: 0.2
  desquamation: 0.82
  diaper-rash: 0.12
  erythroderma: 0.72
  facial-rash: 0.62
  facial-swelling: 0.28
  fever: 0.55
  flaccid-bullae: 0.65
  flexural-rash: 0.3
  fussiness: 0.7
  generalized-rash: 0.55
  groin-rash: 0.25
  high-crp: 0.3
  honey-crusts: 0.15
  ill-appearance: 0.3
  inconsolable-crying: 0.2
  intertriginous-rash: 0.55
  lethargy: 0.15
  leukocytosis: 0.28
  malaise: 0.35
  nikolsky-sign: 0.78
  painful-rash: 0.65
  periorbital-edema: 0.2
  periorificial-rash: 0.68
  poor-feeding: 0.38
  positive-blood-culture: 0.05
  pruritus: 0.15
  purulent-eye-discharge: 0.22
  rapid-progression: 0.45
  rash-spreading-from-face: 0.3
  red-eye: 0.18
  rhinorrhea: 0.22
  scarlatiniform-rash: 0.25
  skin-crusting: 0.55
  skin-erosions: 0.6
  skin-erythema: 0.8
  skin-fissures: 0.28
  skin-sloughing: 0.62
  skin-tenderness: 0.85
  sore-throat: 0.12
  staphylococcus-aureus: 0.65
  sudden-onset: 0.45
  tachycardia: 0.4
  truncal-rash: 0.55
