# yaml-language-server: $schema=../../schema/disease.json
name: Adrenal hemorrhage
synonyms: [adrenal haemorrhage, bilateral adrenal hemorrhage, adrenal apoplexy, hemorrhagic adrenal infarction]
icd10cm: []
prior: 0.00001
ages: {"<15": 1, 15-44: 0.5, 45-64: 1, 65+: 2}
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
  adrenal-hematoma: 0.92
  abdominal-pain: 0.65
  anemia: 0.55
  course-hours: 0.5
  flank-pain: 0.5
  low-cortisol: 0.5
  adrenal-enlargement: 0.45
  adrenal-mass: 0.45
  sudden-onset: 0.45
  nausea: 0.45
  hypotension: 0.45
  tachycardia: 0.45
  leukocytosis: 0.45
  hyponatremia: 0.45
  high-acth: 0.45
  failed-cosyntropin-response: 0.45
  course-days: 0.42
  fever: 0.4
  vomiting: 0.4
  fatigue: 0.4
  abdominal-tenderness: 0.35
  thrombocytopenia: 0.3
  back-pain: 0.25
  confusion: 0.22
  hyperkalemia: 0.22
  retroperitoneal-hematoma: 0.15
  antiphospholipid-antibodies: 0.15
  course-weeks: 0.08
  pf4-antibodies: 0.08
