# yaml-language-server: $schema=../../schema/disease.json
name: Infectious mononucleosis
synonyms: [EBV mononucleosis, Epstein-Barr virus infection, glandular fever, kissing disease, mono, mononucleosis, EBV infection]
mondo: MONDO:0005810
icd10cm: [B27.0, B27.8, B27.9]
icd9cm: ["075"]
expected: 0.0005
ages: {"<15": 1, 15-44: 2.2, 45-64: 0.08, 65+: 0.02}
usual_ages: {from: 6, to: 30}
urgency: routine
course: acute
causes:
  autoimmune-hemolytic-anemia: 0.01
  splenic-rupture: 0.003
risks:
  crowded-living: 4
  sexually-active: 1.3
  sick-contact: 4
findings:
  abdominal-pain: 0.17
  anorexia: 0.35
  anterior-cervical-lymphadenopathy: 0.5
  antibiotic-failure: 0.18
  atypical-lymphocytes: 0.66
  axillary-lymphadenopathy: 0.17
  beta-lactam-use: 0.17
  cervical-lymphadenopathy: 0.66
  chills: 0.25
  cough: 0.1
  course-days: 0.62
  course-hours: 0.05
  course-months: 0.01
  course-weeks: 0.32
  dysphagia: 0.25
  early-satiety: 0.06
  ebv-dna: 0.55
  ebv-serology: 0.88
  enlarged-tonsils: 0.66
  fatigue: 0.85
  fever: 0.85
  flu-like-illness: 0.17
  generalized-lymphadenopathy: 0.17
  generalized-rash: 0.08
  generalized-weakness: 0.28
  gradual-onset: 0.35
  halitosis: 0.12
  headache: 0.42
  hepatomegaly: 0.17
  heterophile-antibodies: 0.8
  high-alkaline-phosphatase: 0.17
  high-fever: 0.17
  high-ldh: 0.17
  high-transaminases: 0.66
  hyperbilirubinemia: 0.12
  hypersomnia: 0.22
  inguinal-lymphadenopathy: 0.17
  jaundice: 0.03
  lethargy: 0.12
  leukocytosis: 0.42
  low-grade-fever: 0.17
  luq-pain: 0.17
  luq-tenderness: 0.15
  lymphadenopathy: 0.88
  lymphocytosis: 0.75
  maculopapular-rash: 0.17
  malaise: 0.65
  monocytosis: 0.17
  muffled-voice: 0.1
  myalgia: 0.25
  nausea: 0.17
  neck-mass: 0.2
  night-sweats: 0.17
  odynophagia: 0.52
  palatal-petechiae: 0.17
  periorbital-edema: 0.17
  pharyngeal-erythema: 0.66
  posterior-cervical-lymphadenopathy: 0.66
  prolonged-fever: 0.25
  rash-after-aminopenicillin: 0.09
  recent-sore-throat: 0.17
  rhinorrhea: 0.1
  ruq-pain: 0.03
  severe-sore-throat: 0.32
  snoring: 0.06
  sore-throat: 0.85
  splenomegaly: 0.42
  tachycardia: 0.17
  tender-lymphadenopathy: 0.42
  tender-neck-swelling: 0.2
  thrombocytopenia: 0.17
  tonsillar-exudate: 0.42
  truncal-rash: 0.08
  vomiting: 0.08
  weight-loss: 0.08
