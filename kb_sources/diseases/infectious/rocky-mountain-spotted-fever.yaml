# yaml-language-server: $schema=../../schema/disease.json
name: Rocky Mountain spotted fever
synonyms: [Rickettsia rickettsii infection, RMSF, spotted fever rickettsiosis]
mondo: MONDO:0019359
icd10cm: [A77.0]
icd9cm: [{code: "082", share: 0.5}]
expected: 0.00001
ages: {"<15": 0.9, 15-44: 0.9, 45-64: 1.2, 65+: 1}
usual_ages: {from: 5, to: 74}
sexes: {male: 1.4, female: 1}
urgency: emergency
course: acute
broader: rickettsiosis
causes:
  acute-respiratory-distress-syndrome: 0.04
  acute-tubular-necrosis: 0.05
  disseminated-intravascular-coagulation: 0.04
  meningitis: 0.1
risks:
  animal-contact: 3
  dog-contact: 3
  ohio-mississippi-valley: 8
  outdoor-exposure: 30
  recent-travel: 2
  southeastern-us: 45
  tick-bite: 250
findings:
  abdominal-pain: 0.28
  abdominal-tenderness: 0.14
  acral-rash: 0.42
  anemia: 0.12
  anorexia: 0.32
  antibiotic-failure: 0.17
  bilateral-red-eyes: 0.15
  calf-pain: 0.08
  calf-tenderness: 0.03
  chills: 0.42
  confusion: 0.17
  cough: 0.15
  course-days: 0.82
  course-hours: 0.14
  course-weeks: 0.04
  csf-high-protein: 0.03
  csf-lymphocytic: 0.08
  csf-pleocytosis: 0.08
  diarrhea: 0.14
  digital-gangrene: 0.03
  edema: 0.17
  fatigue: 0.45
  fever: 0.95
  flu-like-illness: 0.17
  generalized-rash: 0.35
  generalized-weakness: 0.22
  hand-foot-swelling: 0.08
  headache: 0.82
  hepatomegaly: 0.03
  high-bun: 0.17
  high-ck: 0.14
  high-creatinine: 0.17
  high-crp: 0.7
  high-fever: 0.66
  high-ldh: 0.17
  high-transaminases: 0.55
  hyperbilirubinemia: 0.12
  hyponatremia: 0.42
  hypotension: 0.17
  ill-appearance: 0.42
  irritability: 0.12
  jaundice: 0.03
  joint-pain: 0.17
  left-shift: 0.17
  lethargy: 0.17
  leukocytosis: 0.17
  leukopenia: 0.03
  low-grade-fever: 0.05
  lymphadenopathy: 0.17
  maculopapular-rash: 0.66
  malaise: 0.66
  marked-thrombocytopenia: 0.03
  muscle-tenderness: 0.17
  myalgia: 0.66
  nausea: 0.42
  neck-stiffness: 0.17
  nonitchy-rash: 0.35
  palm-sole-rash: 0.42
  periorbital-edema: 0.08
  petechiae: 0.42
  photophobia: 0.17
  prolonged-pt: 0.03
  puffy-fingers: 0.03
  purpura: 0.17
  rash: 0.8
  red-eye: 0.17
  rickettsial-test: 0.66
  seizure: 0.03
  severe-headache: 0.42
  skin-erythema: 0.2
  splenomegaly: 0.03
  sudden-onset: 0.17
  sweating: 0.17
  tachycardia: 0.66
  tachypnea: 0.17
  thrombocytopenia: 0.66
  vomiting: 0.42
  wrist-ankle-rash: 0.35
