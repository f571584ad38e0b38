# yaml-language-server: $schema=../../schema/disease.json
name: Bacterial meningitis
synonyms:
  - acute bacterial meningitis
  - pyogenic meningitis
  - pneumococcal meningitis
  - meningococcal meningitis
  - purulent meningitis
mondo: MONDO:0006670
icd10cm: [G00, A39.0]
expected: 0.00012
ages: {"<15": 2, 15-44: 0.7, 45-64: 1, 65+: 1.3}
usual_ages: {from: 0.15, to: 78}
urgency: emergency
course: acute
broader: meningitis
causes:
  sepsis: 0.25
risks:
  crowded-living: 3
  csf-leak: 20
  csf-shunt: 12
  head-trauma: 2
  heavy-alcohol-use: 2.5
  known-diabetes: 1.5
  known-immunocompromise: 3
  prior-neurosurgery: 10
  prior-splenectomy: 12
  recent-respiratory-infection: 2.5
  unvaccinated: 4
findings:
  agitation: 0.18
  altered-mental-status: 0.7
  anorexia: 0.28
  back-pain: 0.1
  bacteria-isolated: 0.55
  bulging-fontanelle: 0.07
  cerebral-edema: 0.12
  cerebral-infarct: 0.1
  chills: 0.35
  cloudy-csf: 0.68
  coma: 0.13
  confusion: 0.5
  cool-extremities: 0.12
  course-days: 0.42
  course-hours: 0.55
  course-weeks: 0.03
  cranial-nerve-palsy: 0.1
  csf-high-lactate: 0.8
  csf-high-pressure: 0.65
  csf-high-protein: 0.9
  csf-low-glucose: 0.75
  csf-marked-pleocytosis: 0.68
  csf-neutrophilic: 0.85
  csf-organisms: 0.8
  csf-pleocytosis: 0.95
  ear-pain: 0.1
  fatigue: 0.38
  fever: 0.85
  flu-like-illness: 0.15
  focal-deficit: 0.2
  fussiness: 0.1
  gram-negative-diplococci: 0.17
  gram-negative-rods: 0.05
  gram-positive-cocci: 0.45
  group-b-streptococcus: 0.05
  haemophilus-or-moraxella: 0.06
  headache: 0.8
  hearing-loss: 0.08
  high-crp: 0.9
  high-fever: 0.42
  high-lactate: 0.35
  high-procalcitonin: 0.8
  hyponatremia: 0.28
  hypotension: 0.12
  ill-appearance: 0.6
  irritability: 0.2
  kernig-brudzinski: 0.32
  left-shift: 0.4
  lethargy: 0.5
  leukocytosis: 0.78
  malaise: 0.35
  mastoid-opacification: 0.12
  meningeal-enhancement: 0.45
  meningococcus: 0.2
  myalgia: 0.18
  nausea: 0.55
  neck-pain: 0.3
  neck-stiffness: 0.74
  neutrophilia: 0.75
  otitis-media: 0.18
  papilledema: 0.04
  petechiae: 0.15
  phonophobia: 0.1
  photophobia: 0.38
  pneumococcus: 0.48
  poor-feeding: 0.1
  positive-blood-culture: 0.6
  purpura: 0.08
  rapid-progression: 0.35
  rash: 0.22
  reduced-neck-motion: 0.3
  seizure: 0.17
  severe-headache: 0.55
  sinus-opacification: 0.12
  staphylococcus-aureus: 0.04
  subdural-pus: 0.03
  tachycardia: 0.6
  tachypnea: 0.35
  thrombocytopenia: 0.15
  ventriculomegaly: 0.08
  vomiting: 0.52
