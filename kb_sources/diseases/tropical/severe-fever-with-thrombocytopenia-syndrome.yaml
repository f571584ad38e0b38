# yaml-language-server: $schema=../../schema/disease.json
name: Severe fever with thrombocytopenia syndrome
synonyms: [SFTS, Dabie bandavirus infection, Huaiyangshan virus infection]
icd10cm: [A93.8]
expected: 0.0000002
ages: {"<15": 0.05, 15-44: 0.3, 45-64: 1.5, 65+: 2.8}
usual_ages: {from: 43, to: 84}
urgency: emergency
course: acute
risks:
  rural-residence: 5
  southeast-asia-stay: 50
  tick-bite: 50
findings:
  abdominal-pain: 0.25
  anorexia: 0.7
  chills: 0.28
  confusion: 0.35
  course-days: 0.88
  course-hours: 0.08
  course-weeks: 0.04
  diarrhea: 0.5
  fatigue: 0.7
  fever: 0.95
  generalized-weakness: 0.32
  gum-bleeding: 0.2
  headache: 0.35
  hemophagocytosis: 0.35
  high-ck: 0.7
  high-creatinine: 0.35
  high-d-dimer: 0.5
  high-ferritin: 0.7
  high-ldh: 0.88
  high-transaminases: 0.88
  leukopenia: 0.88
  lymphadenopathy: 0.5
  malaise: 0.47
  multiorgan-failure: 0.2
  myalgia: 0.5
  nausea: 0.5
  petechiae: 0.2
  prolonged-ptt: 0.7
  proteinuria: 0.7
  sfts-virus: 0.95
  sweating: 0.17
  thrombocytopenia: 0.95
  tremor: 0.2
  vomiting: 0.35
