# yaml-language-server: $schema=../../schema/disease.json
name: Heat stroke
synonyms:
  - heatstroke
  - sunstroke
  - exertional heat stroke
  - classic heat stroke
icd10cm: [T67.0]
expected: 0.00005
ages: {"<15": 0.4, 15-44: 1.1, 45-64: 0.9, 65+: 2}
usual_ages: {from: 16, to: 87}
sexes: {male: 2.3, female: 1}
urgency: emergency
course: acute
causes:
  disseminated-intravascular-coagulation: 0.14
  prerenal-acute-kidney-injury: 0.3
  rhabdomyolysis: 0.35
risks:
  anticholinergic-use: 3
  antipsychotic-use: 3
  athlete: 4
  diuretic-use: 2
  known-dementia: 2.5
  low-fluid-intake: 6
  military-service: 4
  obesity: 1.4
  stimulant-use: 3
  strenuous-exercise: 25
findings:
  acidemia: 0.35
  agitation: 0.22
  altered-mental-status: 0.93
  anorexia: 0.33
  ataxia: 0.14
  cerebral-edema: 0.05
  chills: 0.28
  coma: 0.35
  confusion: 0.62
  course-days: 0.05
  course-hours: 0.95
  dark-urine: 0.16
  dehydration: 0.58
  diarrhea: 0.14
  dizziness: 0.32
  dysarthria: 0.12
  ecg-long-qt: 0.2
  extreme-ck: 0.25
  fatigue: 0.3
  fever: 0.95
  flushing: 0.32
  generalized-weakness: 0.32
  headache: 0.28
  heat-exposure: 0.93
  high-bun: 0.45
  high-ck: 0.72
  high-creatinine: 0.62
  high-d-dimer: 0.45
  high-fever: 0.92
  high-lactate: 0.62
  high-ldh: 0.55
  high-transaminases: 0.65
  high-troponin: 0.35
  hot-dry-skin: 0.52
  hyperbilirubinemia: 0.25
  hyperglycemia: 0.3
  hyperkalemia: 0.14
  hypernatremia: 0.16
  hypocalcemia: 0.2
  hypoglycemia: 0.08
  hypokalemia: 0.2
  hyponatremia: 0.2
  hypotension: 0.4
  lethargy: 0.35
  leukocytosis: 0.52
  low-bicarbonate: 0.45
  malaise: 0.47
  marked-tachycardia: 0.45
  multiorgan-failure: 0.28
  muscle-cramps: 0.22
  myalgia: 0.15
  myoglobinuria: 0.2
  nausea: 0.32
  oliguria: 0.25
  prolonged-pt: 0.35
  reduced-sweating: 0.32
  respiratory-failure: 0.25
  seizure: 0.2
  shock: 0.22
  sweating: 0.32
  syncope: 0.35
  tachycardia: 0.9
  tachypnea: 0.65
  thrombocytopenia: 0.38
  vomiting: 0.32
