# yaml-language-server: $schema=../../schema/disease.json
name: Selective IgA deficiency
synonyms: [IgA deficiency, selective immunoglobulin A deficiency, SIgAD, isolated IgA deficiency]
mondo: MONDO:0001341
icd10cm: [D80.2]
expected: 0.00001
ages: {"<15": 2, 15-44: 1.2, 45-64: 0.6, 65+: 0.4}
usual_ages: {from: 3, to: 58}
urgency: routine
course: chronic
causes:
  celiac-disease: 0.08
  giardiasis: 0.08
  chronic-sinusitis: 0.2
  anaphylaxis: 0.03
risks:
  family-immunodeficiency: 15
  known-atopy: 2.5
  known-asthma: 2
  known-autoimmune-disease: 3
  known-celiac-disease: 10
findings:
  abdominal-pain: 0.17
  allergen-specific-ige: 0.25
  ana-positive: 0.14
  bloating: 0.14
  bronchial-dilation: 0.06
  chronic-diarrhea: 0.22
  chronic-sinusitis: 0.35
  cough: 0.28
  course-days: 0.1
  course-hours: 0.07
  course-months: 0.72
  course-weeks: 0.08
  eczematous-rash: 0.14
  fatigue: 0.18
  fever: 0.18
  giardia: 0.1
  high-ige: 0.2
  high-igg: 0.18
  incidental-presentation: 0.32
  isolated-low-iga: 0.95
  joint-pain: 0.1
  nasal-congestion: 0.28
  onset-during-transfusion: 0.07
  productive-cough: 0.18
  pulmonary-infiltrate: 0.12
  purulent-nasal-discharge: 0.2
  recurrent-ear-infections: 0.3
  recurrent-infections: 0.62
  recurrent-respiratory-infections: 0.55
  recurrent-tonsillitis: 0.15
  recurrent-urinary-infections: 0.1
  rhinorrhea: 0.25
  sinus-opacification: 0.22
  sinus-pain: 0.17
  steatorrhea: 0.06
  symptoms-since-childhood: 0.3
  thyroid-peroxidase-antibody: 0.12
  urticaria: 0.08
  villous-atrophy: 0.08
  weight-loss: 0.08
  wheezing: 0.14
