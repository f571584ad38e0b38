# yaml-language-server: $schema=../../schema/disease.json
name: Rocky Mountain spotted fever
synonyms: [Rickettsia rickettsii infection, RMSF, spotted fever rickettsiosis]
mondo: MONDO:0019359
icd10cm: [A77.0]
icd9cm: [{code: "082", share: 0.5}]
expected: 0.00001
ages: {"<15": 1, 15-44: 0.9, 45-64: 1.2, 65+: 0.9}
sexes: {male: 1, female: 0.7}
urgency: emergency
course: acute
causes:
  acute-respiratory-distress-syndrome: 0.04
  acute-tubular-necrosis: 0.05
  disseminated-intravascular-coagulation: 0.04
  meningitis: 0.1
risks:
  animal-contact: 3
  ohio-mississippi-valley: 8
  outdoor-exposure: 30
  recent-travel: 2
  southeastern-us: 45
  tick-bite: 250
findings:
  abdominal-pain: 0.2
  abdominal-tenderness: 0.025
  anemia: 0.025
  anorexia: 0.2
  antibiotic-failure: 0.2
  calf-pain: 0.025
  calf-tenderness: 0.025
  chills: 0.5
  confusion: 0.2
  cough: 0.025
  course-days: 0.8
  course-hours: 0.2
  course-weeks: 0.025
  csf-high-protein: 0.025
  csf-pleocytosis: 0.025
  diarrhea: 0.025
  digital-gangrene: 0.025
  edema: 0.2
  fatigue: 0.2
  fever: 0.985
  flu-like-illness: 0.2
  generalized-weakness: 0.025
  headache: 0.8
  hepatomegaly: 0.025
  high-bun: 0.2
  high-ck: 0.025
  high-creatinine: 0.2
  high-crp: 0.5
  high-fever: 0.8
  high-ldh: 0.2
  high-transaminases: 0.5
  hyperbilirubinemia: 0.025
  hyponatremia: 0.5
  hypotension: 0.2
  ill-appearance: 0.5
  irritability: 0.025
  jaundice: 0.025
  joint-pain: 0.2
  left-shift: 0.2
  lethargy: 0.2
  leukocytosis: 0.2
  leukopenia: 0.025
  low-grade-fever: 0.2
  lymphadenopathy: 0.2
  maculopapular-rash: 0.8
  malaise: 0.8
  marked-thrombocytopenia: 0.025
  muscle-tenderness: 0.2
  myalgia: 0.8
  nausea: 0.5
  neck-stiffness: 0.2
  palm-sole-rash: 0.5
  periorbital-edema: 0.025
  petechiae: 0.5
  photophobia: 0.2
  prolonged-pt: 0.025
  puffy-fingers: 0.025
  purpura: 0.2
  rash: 0.8
  red-eye: 0.2
  rickettsial-test: 0.8
  seizure: 0.025
  severe-headache: 0.5
  splenomegaly: 0.025
  sudden-onset: 0.2
  sweating: 0.2
  tachycardia: 0.8
  tachypnea: 0.2
  thrombocytopenia: 0.8
  vomiting: 0.5
  wrist-ankle-rash: 0.8
