# yaml-language-server: $schema=../../schema/disease.json
name: Vitamin B12 deficiency
synonyms:
  - B12 deficiency
  - cobalamin deficiency
  - pernicious anemia
  - subacute combined degeneration
mondo: MONDO:0020696
icd10cm: [D51]
icd9cm: [{code: "266.2", share: 0.8}, "281.0", "281.1"]
urgency: routine
course: chronic
risks:
  heavy-alcohol-use: 1.5
  known-autoimmune-disease: 2.5
  known-celiac-disease: 4
  known-crohn-disease: 7
  known-hashimoto: 5
  known-hypothyroidism: 2
  known-type-1-diabetes: 3
  metformin-use: 2.5
  nitrous-oxide-or-tapeworm: 50
  poor-diet: 2.5
  ppi-use: 1.8
  prior-bowel-resection: 18
  prior-gastric-surgery: 22
  vegan-diet: 12
findings:
  anemia: 0.8
  angular-cheilitis: 0.025
  anisopoikilocytosis: 0.2
  anorexia: 0.2
  ataxia: 0.2
  atrophic-gastritis: 0.5
  babinski-sign: 0.2
  cognitive-decline: 0.2
  confusion: 0.025
  conjunctival-pallor: 0.5
  course-months: 0.8
  course-weeks: 0.2
  depressed-mood: 0.2
  distal-paresthesia: 0.5
  dizziness: 0.2
  exercise-intolerance: 0.2
  exertional-dyspnea: 0.2
  fatigue: 0.8
  flow-murmur: 0.025
  gait-disturbance: 0.5
  generalized-weakness: 0.5
  glossitis: 0.5
  gradual-onset: 0.5
  h-pylori-positive: 0.025
  high-gastrin: 0.2
  high-homocysteine: 0.985
  high-ldh: 0.5
  high-methylmalonic-acid: 0.985
  high-rdw: 0.5
  hyperpigmentation: 0.025
  hyperreflexia: 0.2
  hypersegmented-neutrophils: 0.8
  hyporeflexia: 0.2
  intrinsic-factor-antibody: 0.5
  irritability: 0.2
  jaundice: 0.2
  leg-weakness: 0.2
  lethargy: 0.025
  leukopenia: 0.2
  low-b12: 0.985
  low-haptoglobin: 0.025
  macro-ovalocytes: 0.5
  macrocytosis: 0.8
  marked-thrombocytopenia: 0.025
  megaloblastic-marrow: 0.8
  memory-loss: 0.2
  pallor: 0.5
  palpitations: 0.2
  paresthesia: 0.8
  peripheral-neuropathy: 0.5
  personality-change: 0.025
  poor-concentration: 0.025
  psychosis: 0.025
  recurrent-falls: 0.2
  reticulocytopenia: 0.5
  romberg-sign: 0.5
  sensory-loss: 0.5
  severe-anemia: 0.2
  spasticity: 0.025
  tachycardia: 0.2
  thrombocytopenia: 0.2
  unconjugated-hyperbilirubinemia: 0.2
  vibration-position-loss: 0.5
  vision-loss: 0.025
  vitiligo: 0.025
  weight-loss: 0.2
  wide-based-gait: 0.2
