# yaml-language-server: $schema=../../schema/disease.json
name: Adrenal hemorrhage
synonyms: [adrenal haemorrhage, bilateral adrenal hemorrhage, adrenal apoplexy, hemorrhagic adrenal infarction]
icd10cm: [E27.49]
expected: 0.00001
ages: {"<15": 1, 15-44: 0.5, 45-64: 1, 65+: 2}
usual_ages: {from: 18, to: 82}
urgency: emergency
course: acute
causes:
  adrenal-crisis: 0.3
risks:
  anticoagulant-use: 8
  heparin-use: 12
  known-antiphospholipid-syndrome: 50
  recent-surgery: 5
  recent-sepsis: 10
  abdominal-trauma: 15
  pregnancy: 2
findings:
  abdominal-pain: 0.65
  abdominal-tenderness: 0.35
  adrenal-enlargement: 0.45
  adrenal-hematoma: 0.92
  adrenal-mass: 0.45
  anemia: 0.55
  anorexia: 0.3
  antiphospholipid-antibodies: 0.15
  back-pain: 0.25
  chest-pain: 0.12
  confusion: 0.22
  course-days: 0.42
  course-hours: 0.5
  course-weeks: 0.08
  cva-tenderness: 0.25
  dizziness: 0.2
  epigastric-pain: 0.2
  failed-cosyntropin-response: 0.45
  fatigue: 0.4
  fever: 0.4
  flank-mass: 0.06
  flank-pain: 0.5
  generalized-weakness: 0.35
  high-acth: 0.45
  high-creatinine: 0.28
  high-crp: 0.5
  high-d-dimer: 0.55
  hyperkalemia: 0.22
  hypoglycemia: 0.14
  hyponatremia: 0.45
  hypotension: 0.45
  lethargy: 0.25
  leukocytosis: 0.45
  low-cortisol: 0.5
  malaise: 0.2
  nausea: 0.45
  pallor: 0.25
  pf4-antibodies: 0.08
  prolonged-pt: 0.25
  prolonged-ptt: 0.3
  retroperitoneal-hematoma: 0.15
  shock: 0.22
  steroid-responsive: 0.45
  sudden-onset: 0.45
  tachycardia: 0.45
  thrombocytopenia: 0.3
  vomiting: 0.4
