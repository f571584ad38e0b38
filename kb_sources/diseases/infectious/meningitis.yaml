# yaml-language-server: $schema=../../schema/disease.json
name: Meningitis
synonyms:
  - acute meningitis
  - aseptic meningitis
  - bacterial meningitis
  - meningococcal meningitis
  - viral meningitis
mondo: MONDO:0021108
icd10cm: [G03, G02]
icd9cm: ["036.0", "047", "320", "321", "322"]
urgency: emergency
course: acute
causes:
  disseminated-intravascular-coagulation: 0.03
  ischemic-stroke: 0.03
  sepsis: 0.2
  syndrome-of-inappropriate-antidiuresis: 0.1
risks:
  crowded-living: 4
  head-trauma: 3
  heavy-alcohol-use: 1.6
  known-hiv: 7
  known-immunocompromise: 4
  prior-splenectomy: 9
  recent-pneumonia: 3
  recent-respiratory-infection: 3
  sick-contact: 3
  unvaccinated: 4
findings:
  agitation: 0.025
  altered-mental-status: 0.5
  anorexia: 0.2
  bulging-fontanelle: 0.025
  chills: 0.2
  cloudy-csf: 0.5
  coma: 0.025
  confusion: 0.5
  course-days: 0.5
  course-hours: 0.8
  course-weeks: 0.025
  cranial-nerve-palsy: 0.025
  csf-high-pressure: 0.5
  csf-high-protein: 0.8
  csf-low-glucose: 0.5
  csf-marked-pleocytosis: 0.5
  csf-organisms: 0.5
  csf-pleocytosis: 0.985
  diplopia: 0.025
  ear-pain: 0.025
  fatigue: 0.2
  fever: 0.8
  focal-deficit: 0.025
  gram-negative-rods: 0.025
  headache: 0.8
  hearing-loss: 0.025
  high-crp: 0.5
  high-fever: 0.5
  high-lactate: 0.2
  high-procalcitonin: 0.2
  hyponatremia: 0.2
  hypotension: 0.2
  ill-appearance: 0.5
  irritability: 0.2
  kernig-brudzinski: 0.5
  left-shift: 0.2
  lethargy: 0.5
  leukocytosis: 0.8
  low-grade-fever: 0.2
  maculopapular-rash: 0.025
  malaise: 0.5
  marked-leukocytosis: 0.025
  meningeal-enhancement: 0.5
  meningococcus: 0.2
  myalgia: 0.2
  nausea: 0.5
  neck-pain: 0.2
  neck-stiffness: 0.8
  neutrophilia: 0.5
  otitis-media: 0.025
  papilledema: 0.025
  petechiae: 0.2
  phonophobia: 0.025
  photophobia: 0.5
  pneumococcus: 0.2
  positive-blood-culture: 0.5
  postictal-state: 0.025
  progressive-headache: 0.2
  purpura: 0.2
  purpura-fulminans: 0.025
  rash: 0.2
  seizure: 0.2
  severe-headache: 0.5
  shock: 0.025
  sore-throat: 0.025
  sudden-onset: 0.2
  sweating: 0.2
  tachycardia: 0.5
  tachypnea: 0.2
  thrombocytopenia: 0.025
  vomiting: 0.5
