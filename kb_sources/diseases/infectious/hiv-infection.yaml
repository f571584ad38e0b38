# yaml-language-server: $schema=../../schema/disease.json
name: HIV infection
synonyms:
  - acquired immunodeficiency syndrome
  - acute HIV infection
  - acute retroviral syndrome
  - AIDS
  - HIV
  - human immunodeficiency virus infection
mondo: MONDO:0005109
icd10cm: [B20]
icd9cm: ["042", V08]
urgency: urgent
course: chronic
causes:
  anemia-of-chronic-disease: 0.2
  community-acquired-pneumonia: 0.06
  herpes-zoster: 0.04
  immune-thrombocytopenic-purpura: 0.02
  meningitis: 0.02
  non-hodgkin-lymphoma: 0.02
  pulmonary-tuberculosis: 0.03
risks:
  blood-transfusion: 1.3
  high-risk-sex: 14
  homeless-or-prison: 3.5
  injection-drug-use: 12
  known-hiv: 50
  prior-sexually-transmitted-infection: 7
  sex-between-men: 35
findings:
  anemia: 0.5
  anorexia: 0.2
  antiretroviral-use: 0.025
  atypical-lymphocytes: 0.025
  axillary-lymphadenopathy: 0.2
  bilateral-infiltrates: 0.025
  cachexia: 0.2
  cervical-lymphadenopathy: 0.5
  chills: 0.025
  chronic-diarrhea: 0.2
  cognitive-decline: 0.025
  cough: 0.2
  course-days: 0.5
  course-months: 0.5
  course-weeks: 0.5
  diarrhea: 0.5
  dry-cough: 0.2
  dysphagia: 0.2
  dyspnea: 0.2
  exertional-dyspnea: 0.025
  fatigue: 0.8
  fever: 0.8
  flu-like-illness: 0.2
  generalized-lymphadenopathy: 0.5
  generalized-weakness: 0.025
  genital-ulcer: 0.025
  ground-glass-opacities: 0.025
  headache: 0.2
  hepatomegaly: 0.025
  high-fever: 0.2
  high-ldh: 0.025
  high-total-protein: 0.025
  high-transaminases: 0.2
  hiv-test: 0.985
  hypoxemia: 0.025
  inguinal-lymphadenopathy: 0.2
  interstitial-opacities: 0.025
  joint-pain: 0.2
  kaposi-lesions: 0.025
  leukopenia: 0.5
  low-cd4-count: 0.8
  low-grade-fever: 0.2
  lymphadenopathy: 0.8
  lymphopenia: 0.5
  maculopapular-rash: 0.5
  malaise: 0.5
  memory-loss: 0.025
  myalgia: 0.5
  nausea: 0.2
  neck-mass: 0.025
  neck-stiffness: 0.025
  night-sweats: 0.5
  odynophagia: 0.2
  opportunistic-infection: 0.2
  oral-hairy-leukoplakia: 0.2
  oral-thrush: 0.2
  oral-ulcers: 0.2
  painless-lymphadenopathy: 0.2
  peripheral-neuropathy: 0.025
  pharyngeal-erythema: 0.2
  photophobia: 0.025
  prior-shingles: 0.2
  recurrent-candidiasis: 0.025
  recurrent-infections: 0.2
  seborrheic-dermatitis: 0.2
  sore-throat: 0.5
  splenomegaly: 0.2
  tachycardia: 0.2
  thin-habitus: 0.025
  thrombocytopenia: 0.2
  underweight: 0.025
  watery-diarrhea: 0.2
  weight-loss: 0.5
