# yaml-language-server: $schema=../../schema/disease.json
name: Vaccine reaction
synonyms: [post-vaccination reaction, vaccine side effects, post-immunization fever, adverse reaction to a vaccine]
icd10cm: [T88.1, T50.Z95, R50.83]
expected: 0.00008
ages: {"<15": 2.3, 15-44: 0.9, 45-64: 0.7, 65+: 0.6}
usual_ages: {from: 0.15, to: 74}
urgency: routine
course: acute
findings:
  anorexia: 0.18
  arm-pain: 0.55
  arm-swelling: 0.25
  axillary-lymphadenopathy: 0.1
  chills: 0.3
  course-days: 0.22
  course-hours: 0.78
  decreased-activity: 0.15
  diarrhea: 0.06
  dizziness: 0.1
  fatigue: 0.52
  fever: 0.58
  flu-like-illness: 0.22
  fussiness: 0.25
  generalized-weakness: 0.15
  headache: 0.38
  high-fever: 0.08
  inconsolable-crying: 0.06
  joint-pain: 0.18
  leg-pain: 0.07
  lethargy: 0.14
  limb-swelling: 0.3
  local-tenderness: 0.68
  low-grade-fever: 0.42
  maculopapular-rash: 0.05
  malaise: 0.38
  myalgia: 0.42
  nausea: 0.12
  painful-skin-lump: 0.14
  poor-feeding: 0.1
  pruritus: 0.12
  recent-vaccination: 0.95
  reduced-joint-motion: 0.1
  shoulder-pain: 0.2
  skin-erythema: 0.42
  skin-induration: 0.32
  skin-tenderness: 0.35
  skin-warmth: 0.25
  tachycardia: 0.18
  tender-lymphadenopathy: 0.08
  urticaria: 0.03
  vomiting: 0.07
