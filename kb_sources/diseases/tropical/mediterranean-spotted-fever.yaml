# yaml-language-server: $schema=../../schema/disease.json
name: Mediterranean spotted fever
synonyms:
  - boutonneuse fever
  - Rickettsia conorii infection
  - Marseilles fever
  - Israeli spotted fever
  - Indian tick typhus
mondo: MONDO:0024472
icd10cm: [A77.1]
expected: 0.0000008
ages: {"<15": 0.9, 15-44: 0.9, 45-64: 1.2, 65+: 1.1}
usual_ages: {from: 6, to: 77}
urgency: urgent
course: acute
broader: rickettsiosis
risks:
  africa-travel: 20
  dog-contact: 25
  mediterranean-ancestry: 6
  middle-east-stay: 30
  outdoor-exposure: 6
  recent-travel: 7
  rural-residence: 5
findings:
  abdominal-pain: 0.14
  anorexia: 0.35
  antibiotic-failure: 0.22
  arm-rash: 0.5
  bilateral-red-eyes: 0.2
  chills: 0.45
  confusion: 0.1
  cough: 0.14
  course-days: 0.87
  course-hours: 0.08
  course-weeks: 0.05
  diarrhea: 0.14
  fatigue: 0.58
  fever: 0.95
  generalized-rash: 0.62
  generalized-weakness: 0.26
  headache: 0.65
  hepatomegaly: 0.2
  high-ck: 0.2
  high-creatinine: 0.15
  high-crp: 0.9
  high-esr: 0.55
  high-fever: 0.6
  high-ldh: 0.58
  high-transaminases: 0.62
  hyponatremia: 0.35
  hypotension: 0.08
  inoculation-lesion: 0.68
  joint-pain: 0.42
  leg-rash: 0.55
  leukocytosis: 0.2
  leukopenia: 0.17
  lymphadenopathy: 0.25
  lymphopenia: 0.35
  maculopapular-rash: 0.9
  malaise: 0.55
  myalgia: 0.62
  nausea: 0.28
  nonitchy-rash: 0.45
  palm-sole-rash: 0.68
  petechiae: 0.15
  purpura: 0.1
  rickettsial-test: 0.9
  skin-erythema: 0.27
  skin-necrosis: 0.62
  splenomegaly: 0.13
  sweating: 0.17
  tachycardia: 0.4
  thrombocytopenia: 0.52
  tick-bite: 0.4
  truncal-rash: 0.58
  vomiting: 0.25
