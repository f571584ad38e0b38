# yaml-language-server: $schema=../../schema/disease.json
name: Murine typhus
synonyms:
  - endemic typhus
  - flea-borne typhus
  - Rickettsia typhi infection
mondo: MONDO:0000330
icd10cm: [A75.2]
expected: 0.000003
ages: {"<15": 1, 15-44: 1.2, 45-64: 1.1, 65+: 0.6}
usual_ages: {from: 9, to: 70}
urgency: urgent
course: acute
broader: rickettsiosis
risks:
  cat-contact: 8
  flea-bites: 250
  homeless-or-prison: 4
  rodent-exposure: 40
  southeastern-us: 8
  southwestern-us: 15
  tropical-travel: 12
findings:
  abdominal-pain: 0.2
  anemia: 0.25
  anorexia: 0.48
  antibiotic-failure: 0.3
  bilateral-red-eyes: 0.17
  chills: 0.62
  confusion: 0.08
  course-days: 0.82
  course-hours: 0.03
  course-weeks: 0.15
  diarrhea: 0.18
  dry-cough: 0.28
  dyspnea: 0.14
  fatigue: 0.5
  fever: 0.95
  generalized-weakness: 0.3
  headache: 0.8
  hepatomegaly: 0.18
  high-alkaline-phosphatase: 0.28
  high-creatinine: 0.14
  high-crp: 0.88
  high-esr: 0.58
  high-ferritin: 0.4
  high-fever: 0.58
  high-ldh: 0.7
  high-procalcitonin: 0.5
  high-transaminases: 0.8
  hypoalbuminemia: 0.52
  hyponatremia: 0.4
  joint-pain: 0.32
  left-shift: 0.35
  leukopenia: 0.2
  lymphadenopathy: 0.1
  lymphopenia: 0.4
  maculopapular-rash: 0.42
  malaise: 0.65
  myalgia: 0.55
  nausea: 0.4
  neck-stiffness: 0.08
  night-sweats: 0.2
  petechiae: 0.06
  photophobia: 0.12
  prolonged-fever: 0.42
  pulmonary-infiltrate: 0.14
  rash: 0.48
  relative-bradycardia: 0.17
  rickettsia-typhi: 0.92
  rickettsial-test: 0.85
  rigors: 0.25
  splenomegaly: 0.16
  tachycardia: 0.48
  thrombocytopenia: 0.48
  truncal-rash: 0.38
  vomiting: 0.3
